"""Which animals a bot has tested, to find the carriers among them."""

from collections.abc import Iterable, Iterator

from apps.bots.rules.content import BloodlineTuning
from apps.bots.rules.merits import has_rare_blood
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.genetics.rules.content import COMMON, GeneticsTuning
from apps.genetics.rules.pedigree import SIDES, Tree
from apps.zoo.rules.bloodlines import price_of_a_test
from apps.zoo.rules.state import AnimalState, Source


def of_babies(outlook: Outlook) -> Iterator[Move]:
    """Its own, before it decides which to sell."""
    born = (each for each in outlook.estate.animals if each.source == Source.BORN)
    return _tests(outlook, (each for each in born if not each.footprint))


def of_the_herds(outlook: Outlook) -> Iterator[Move]:
    return _tests(outlook, outlook.estate.placed)


def chance_of_carrying(outlook: Outlook, animal: AnimalState) -> float:
    """Roughly, for an untested animal with the common coat."""
    genetics = outlook.content.one(GeneticsTuning)
    if animal.origin.startswith(Source.RESCUE):
        return genetics.rescue_allele_chance
    # It takes a stranger with nothing to go by for a lab's animal.
    usual = 0 if animal.origin == outlook.estate.origin else genetics.lab_carrier_chance
    if not animal.pedigree:
        return usual
    tested = {each.tag: has_rare_blood(each) for each in outlook.estate.animals if each.tested}
    return max(usual, _inherited(animal.family_tree, "", tested))


def _tests(outlook: Outlook, animals: Iterable[AnimalState]) -> Iterator[Move]:
    content = outlook.content
    points = outlook.estate.zoo.research * outlook.tuning.pocket_money
    least = content.one(BloodlineTuning).test_chance
    for animal in animals:
        if animal.tested or animal.coat != COMMON:
            continue
        affordable = price_of_a_test(content, animal.species) <= points
        if affordable and chance_of_carrying(outlook, animal) >= least:
            yield Move(MoveKind.TEST_GENES, (animal.id,))


def _inherited(tree: Tree, path: str, tested: dict[str, bool]) -> float:
    """The chance that the animal at this path had a rare allele from either parent."""
    none = 1.0
    for side in SIDES:
        if parent := tree.get(path + side):
            if parent.coat != COMMON:
                return 1
            carries = tested.get(parent.tag)
            none *= 1 - (_inherited(tree, path + side, tested) if carries is None else carries) / 2
    return 1 - none
