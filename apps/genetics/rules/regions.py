"""The odds of a region's rare coats, in an animal of a lab or of the wild. All may know them."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import coats
from apps.genetics.rules.content import COMMON, GeneticsTuning
from apps.world.rules.geometry import Spot


class RegionalCoat(NamedTuple):
    """`carried` is the chance that an animal has the allele and shows another coat."""

    coat: str
    shown: float
    carried: float


def at_a_lab(content: Catalogue, species: str, spot: Spot) -> list[RegionalCoat]:
    """As `heredity.of_a_lab` rolls them."""
    found = coats.regional_coats(content, species, spot)
    chance = content.one(GeneticsTuning).lab_carrier_chance
    return [RegionalCoat(coat, 0, chance / len(found)) for coat in found if chance]


def in_the_wild(content: Catalogue, species: str, spot: Spot) -> list[RegionalCoat]:
    """As `heredity.of_the_wild` rolls them."""
    found = coats.regional_coats(content, species, spot)
    chance = content.one(GeneticsTuning).rescue_allele_chance
    alleles = {COMMON: 1 - chance} | {coat: chance / len(found) for coat in found}
    shown: dict[str, float] = defaultdict(float)
    carried: dict[str, float] = defaultdict(float)
    for one, other in product(alleles, repeat=2):
        first, second = coats.in_order(content, one, other)
        shown[first] += alleles[one] * alleles[other]
        if second != first:
            carried[second] += alleles[one] * alleles[other]
    return [RegionalCoat(coat, shown[coat], carried[coat]) for coat in found if chance]
