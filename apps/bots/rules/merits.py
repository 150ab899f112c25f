"""What a bot thinks of an animal's genes, and of a pair's. It reads only what `known` holds."""

import math
from typing import Protocol

from apps.bots.rules.content import BloodlineTuning
from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import odds, pedigree
from apps.genetics.rules.content import COMMON, Coat
from apps.genetics.rules.traits import AVERAGE_POINTS


class Stud(Protocol):
    """One of its own animals, or one on a lot."""

    @property
    def species(self) -> str: ...
    @property
    def known(self) -> odds.Known: ...
    @property
    def inbreeding(self) -> float: ...
    @property
    def family_tree(self) -> pedigree.Tree: ...


def merit(content: Catalogue, animal: Stud) -> float:
    """0 for a lab's animal: common, average and untested."""
    tuning, known = content.one(BloodlineTuning), animal.known
    hidden = known.genome.carried if known.genome and known.coat == COMMON else COMMON
    return (
        tuning.point_merit * sum(points - AVERAGE_POINTS for points in known.traits)
        + _of_a_coat(content, known.coat)
        + tuning.carrier_share * _of_a_coat(content, hidden)
        - tuning.inbreeding_cost * animal.inbreeding
    )


def promise(content: Catalogue, first: Stud, second: Stud) -> float:
    """Of a pair: their two merits, and what their meeting adds to each or takes away."""
    kinship = content.one(BloodlineTuning).inbreeding_cost * _inbreeding(first, second)
    together = coats_to_come(content, first, second) - kinship
    return merit(content, first) + merit(content, second) + 2 * together


def coats_to_come(content: Catalogue, first: Stud, second: Stud) -> float:
    """The merit that their baby can expect from its coat."""
    if not (has_rare_blood(first) and has_rare_blood(second)):
        return 0
    coats = odds.coat_odds(content, first.species, first.known, second.known).coats
    return sum(chance * _of_a_coat(content, coat) for coat, chance in coats.items())


def has_rare_blood(animal: Stud) -> bool:
    """It shows a rare coat, or a test has found that it carries one."""
    known = animal.known
    return (known.genome.carried if known.genome else known.coat) != COMMON


def _of_a_coat(content: Catalogue, coat: str) -> float:
    if coat == COMMON:
        return 0
    return content.one(BloodlineTuning).coat_merit * math.log2(content.get(Coat, coat).price)


def _inbreeding(first: Stud, second: Stud) -> float:
    one, other = first.family_tree, second.family_tree
    # Most pairs are strangers, and this is far quicker than following every path.
    if {each.tag for each in one.values()}.isdisjoint(each.tag for each in other.values()):
        return 0
    return pedigree.inbreeding(one, other)
