"""What a zoo has had of each species and coat, and whether an animal is new to it."""

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import coats
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_STARS
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, StudbookState


def lines(estate: Estate, content: Catalogue) -> list[tuple[str, str]]:
    """Each species and coat, by dominance. What is retired stays for whoever has had it."""
    offered = (species.key for species in content.offered(Species))
    current = ((key, coat) for key in offered for coat in coats.coats_of(content, key))
    every = {*current, *estate.studbook}
    return sorted(every, key=lambda line: (line[0], coats.recessiveness(content, line[1])))


def rare_coats_bred(estate: Estate) -> set[tuple[str, str]]:
    return {key for key, entry in estate.studbook.items() if entry.births and entry.coat != COMMON}


def is_new_coat(estate: Estate, animal: AnimalState) -> bool:
    return animal.coat != COMMON and (animal.species, animal.coat) not in estate.studbook


def is_new_best(estate: Estate, animal: AnimalState) -> bool:
    """Above average, and above all of its species that the zoo has had."""
    return animal.stars > AVERAGE_STARS and all(
        animal.stars > entry.best_stars
        for entry in estate.studbook.values()
        if entry.species == animal.species
    )


def enter(estate: Estate, animal: AnimalState) -> StudbookState:
    key = animal.species, animal.coat
    entry = estate.studbook.get(key)
    if entry is None or animal.stars > entry.best_stars:
        animal.novel = is_new_coat(estate, animal) or is_new_best(estate, animal)
        entry = estate.studbook[key] = entry or StudbookState(0, estate.zoo.id, *key)
        entry.best_stars, entry.best_name = animal.stars, animal.name
    return entry


def enter_birth(estate: Estate, baby: AnimalState) -> None:
    entry = enter(estate, baby)
    entry.births += 1
    if baby.coat != COMMON and entry not in estate.rare_births:
        estate.rare_births.append(entry)


def enter_newcomers(estate: Estate) -> None:
    for animal in estate.animals:
        enter(estate, animal)
