"""An animal's genes and pedigree: copied to a save, checked, and put back from one."""

from collections.abc import Iterator, Mapping
from typing import Any

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.genetics.rules import heredity, traits
from apps.genetics.rules.content import COMMON, Coat
from apps.genetics.rules.pedigree import GENERATIONS, SIDES, Ancestor
from apps.saves.faults import Faults, quoted
from apps.saves.format import Save, SavedAnimal
from apps.zoo.rules.lodging import new_tag
from apps.zoo.rules.state import AnimalState, Estate, Source, ZooState

# The fields of a saved animal that `restore` deals with.
FIELDS = "tag", "carried", "genes", "traits", "stars", "pedigree"


def as_saved(animal: AnimalState, copied: dict[str, Any], secrets: bool) -> dict[str, Any]:
    """Without `secrets`, an untested animal has its traits in place of its genes."""
    pedigree = {
        path: Ancestor(*animal.pedigree[path])._asdict()
        for path in sorted(animal.pedigree, key=lambda path: (len(path), path))
    }
    left_out = {"traits"} if secrets or animal.tested else {"carried", "genes"}
    whole = copied | {"traits": animal.traits._asdict(), "pedigree": pedigree}
    return {name: value for name, value in whole.items() if name not in left_out}


def restore(zoo: ZooState, content: Catalogue, animal: AnimalState, saved: SavedAnimal) -> None:
    animal.tag = saved.tag or new_tag(zoo, animal.serial)
    animal.carried = saved.carried or saved.coat
    if saved.genes:
        animal.genes = saved.genes
    elif saved.traits:
        points, dice = saved.traits.model_dump(), seeded(zoo.secret, "genes", animal.serial)
        animal.genes = heredity.genes_for(traits.Traits(**points), dice)
    if saved.stars or saved.genes or saved.traits:
        animal.stars = saved.stars or traits.stars_for(content, sum(animal.traits))
    animal.pedigree = {
        path: list(Ancestor(**each.model_dump())) for path, each in saved.pedigree.items()
    }


def trace_pedigrees(save: Save, animals: Mapping[int, AnimalState]) -> None:
    """For animals from before genes, which have no tag, from the parents that they name."""
    by_number = {each.number: each for each in save.animals}
    for saved in save.animals:
        if not (saved.tag or saved.pedigree):
            animals[saved.number].pedigree = {
                path: list(animals[number].family_tree[""])
                for path, number in _ancestors(saved, by_number).items()
            }


def tell_copies_apart(estate: Estate) -> Iterator[str]:
    """A bought animal may be the twin of another, from an import, and then keeps its tag."""
    tags = set()
    for animal in estate.animals:
        if animal.source != Source.ZOO:
            if animal.tag in tags:
                animal.tag = new_tag(estate.zoo, animal.serial)
                yield f"{animal.name} ({animal.species}) had another's tag, and has a new one."
            tags.add(animal.tag)


def report_on(save: Save) -> Iterator[str]:
    if count := sum(1 for each in save.animals if each.traits):
        yield (
            f"The save holds no genes for {count} of its animals, as in a player's download: "
            "each gets new genes with the same traits, and no hidden coat."
        )


def faults_of(save: Save, content: Catalogue) -> Faults:
    by_number = {each.number: each for each in save.animals}
    for at, animal in enumerate(save.animals):
        path = f"animals[{at}]"
        if animal.genes and animal.traits:
            yield f"{path}.traits", "An animal has genes or traits, not both."
        if animal.coat != COMMON and animal.carried == COMMON:
            yield f"{path}.carried", "The common coat cannot be hidden: it always shows."
        yield from _coat(f"{path}.coat", content, animal.species, animal.coat)
        yield from _coat(f"{path}.carried", content, animal.species, animal.carried or COMMON)
        for step, ancestor in animal.pedigree.items():
            yield from _coat(f"{path}.pedigree.{step}.coat", content, animal.species, ancestor.coat)
        tree = {step: ancestor.tag for step, ancestor in animal.pedigree.items()}
        for step, fault in _faults_in_a_tree({"": animal.tag} | tree):
            yield f"{path}.pedigree.{step}", fault
        for _, fault in _faults_in_a_tree({"": animal.number} | _ancestors(animal, by_number)):
            yield f"{path}.parents", fault
            break
    yield from _studbook(save, content)


def _studbook(save: Save, content: Catalogue) -> Faults:
    entered = set()
    for at, entry in enumerate(save.studbook):
        yield from _coat(f"studbook[{at}].coat", content, entry.species, entry.coat)
        if (entry.species, entry.coat) in entered:
            yield f"studbook[{at}]", "An earlier entry has the same species and coat."
        entered.add((entry.species, entry.coat))


def _coat(path: str, content: Catalogue, species: str, key: str) -> Faults:
    if key == COMMON:
        return
    if (coat := content.table(Coat).get(key)) is None:
        yield path, f"This game's coats have no {quoted(key)}: publish it first."
    elif coat.species not in (None, species):
        yield path, f"The coat {quoted(key)} belongs to the species {quoted(coat.species)}."


def _faults_in_a_tree(tree: Mapping[str, object]) -> Faults:
    """`tree` has an identity at each path, and the animal's own at the empty one."""
    for path, identity in tree.items():
        if not path:
            continue
        if (child := path[:-1]) not in tree:
            yield path, f"Its child, {quoted(child)}, is missing."
        elif any(tree.get(path[:steps]) == identity for steps in range(len(path))):
            yield path, "An animal cannot be its own ancestor."
        elif path[-1] != SIDES[0] and tree.get(child + SIDES[0]) == identity:
            yield path, "One animal cannot be both parents."


def _ancestors(
    animal: SavedAnimal, by_number: Mapping[int, SavedAnimal], path: str = ""
) -> dict[str, int]:
    found: dict[str, int] = {}
    for side, number in zip(SIDES, animal.parents, strict=False):
        if number in by_number and len(path) < GENERATIONS:
            found |= {path + side: number} | _ancestors(by_number[number], by_number, path + side)
    return found
