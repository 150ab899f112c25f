"""What a breeder does to one animal: name it, mark it as a favourite, and test its genes."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.names import is_printable, is_visible, tidied
from apps.core.rules.numbers import round_up
from apps.core.rules.randomness import seeded
from apps.core.rules.refusals import Refusal
from apps.genetics.rules.content import GeneticsTuning
from apps.world.rules.content import NamePool
from apps.zoo.rules import purse
from apps.zoo.rules.content import Species
from apps.zoo.rules.messages import ZooReason, ZooRefusal
from apps.zoo.rules.state import AnimalState, Estate

LONGEST_NAME = 24


@dataclass(frozen=True)
class Naming:
    animal: AnimalState
    name: str

    def apply(self, estate: Estate) -> AnimalState:
        animal = self.animal
        entry = estate.studbook.get((animal.species, animal.coat))
        if entry and (entry.best_name, entry.best_stars) == (animal.name, animal.stars):
            entry.best_name = self.name
        animal.name, animal.renamed, animal.unmet = self.name, True, False
        return animal


def plan_naming(estate: Estate, content: Catalogue, animal_id: int, name: str) -> Naming:
    return Naming(estate.animal(animal_id), clean_name(name))


def own_names(content: Catalogue) -> set[str]:
    """All that the game gives to animals. Any other was written by a player."""
    pool = content.get(NamePool, "animal")
    return set(pool.names(seeded("every name"), pool.size))


def clean_name(name: str) -> str:
    name = tidied(name)
    if len(name) > LONGEST_NAME or not (is_printable(name) and is_visible(name)):
        raise Refusal(ZooRefusal.BAD_ANIMAL_NAME, most=LONGEST_NAME)
    return name


@dataclass(frozen=True)
class Meeting:
    """It puts away the news of this birth and of earlier ones, but of none that came since."""

    animal: AnimalState

    def apply(self, estate: Estate) -> AnimalState:
        for each in estate.animals:
            each.unmet = each.unmet and each.serial > self.animal.serial
        return self.animal


def plan_meeting(estate: Estate, content: Catalogue, animal_id: int) -> Meeting:
    return Meeting(estate.animal(animal_id))


@dataclass(frozen=True)
class Favouring:
    animal: AnimalState
    favourite: bool

    def apply(self, estate: Estate) -> AnimalState:
        self.animal.favourite = self.favourite
        return self.animal


def plan_favourite(
    estate: Estate, content: Catalogue, animal_id: int, favourite: bool
) -> Favouring:
    return Favouring(estate.animal(animal_id), favourite)


@dataclass(frozen=True)
class GeneTest:
    animal: AnimalState
    points: int

    def apply(self, estate: Estate) -> AnimalState:
        purse.change_research(estate, -self.points, ZooReason.GENE_TEST)
        self.animal.tested = True
        return self.animal


def price_of_a_test(content: Catalogue, species: str) -> int:
    tuning, level = content.one(GeneticsTuning), content.get(Species, species).level
    return round_up(tuning.test_points * level**tuning.test_exponent)


def plan_gene_test(estate: Estate, content: Catalogue, animal_id: int) -> GeneTest:
    animal = estate.animal(animal_id)
    if animal.tested:
        raise Refusal(ZooRefusal.ALREADY_TESTED, **animal.named)
    purse.require_research(estate, points := price_of_a_test(content, animal.species))
    return GeneTest(animal, points)
