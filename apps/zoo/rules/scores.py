"""Attractiveness and the reproduction score."""

import math
from collections import Counter
from dataclasses import dataclass, replace

from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules import feeding
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.state import Estate
from apps.zoo.rules.tuning import BreedingTuning, VisitorTuning

TOP_SCORE = 100


@dataclass(frozen=True, slots=True)
class Attractiveness:
    """`rarity` and `value` are sums; the other terms multiply.

    `genes`, `welfare` and `walk` are means over the animals, each weighed by what it brings.
    """

    rarity: float
    value: float
    variety: float
    filling: float
    births: float
    deaths: float
    welfare: float = 1
    walk: float = 1
    genes: float = 1

    @property
    def lasting(self) -> float:
        """Before recent births and deaths, which fade."""
        collection = (self.rarity + self.value) * self.variety * self.filling * self.genes
        return math.sqrt(collection * self.welfare * self.walk)

    @property
    def score(self) -> float:
        return self.lasting * self.births * self.deaths


def attractiveness(
    estate: Estate, content: Catalogue, layout: Layout | None = None
) -> Attractiveness:
    """Give the estate's `layout` if it is at hand."""
    terms = of_the_collection(estate, content)
    if not (residents := (layout or survey(estate, content)).residents.values()):
        return terms
    bred = sum(each.appeal * each.genes_factor for each in residents)
    kept = sum(each.appeal * each.genes_factor * each.welfare_factor for each in residents)
    return replace(
        terms,
        genes=bred / sum(each.appeal for each in residents),
        welfare=kept / bred,
        walk=sum(each.draw for each in residents) / kept,
    )


def of_the_collection(estate: Estate, content: Catalogue) -> Attractiveness:
    """The terms that do not depend on where anything stands."""
    tuning, placed = content.one(VisitorTuning), estate.placed
    rarity = value = 0.0
    herds = Counter(animal.species for animal in placed)
    for key, count in herds.items():
        species, full = content.get(Species, key), min(count, tuning.full_appeal_animals)
        rarity += species.appeal * (full + (count - full) * tuning.surplus_appeal)
        value += species.price * count * tuning.value_weight
    births, deaths = recent_factors(estate, content)
    return Attractiveness(
        rarity,
        value,
        variety=1 + tuning.species_bonus * len(herds),
        filling=1 + tuning.filling_bonus * sum(each.width * each.depth for each in placed),
        births=births,
        deaths=deaths,
    )


def recent_factors(estate: Estate, content: Catalogue) -> tuple[float, float]:
    """What births and deaths multiply attractiveness by."""
    tuning = content.one(VisitorTuning)
    return (
        1 + tuning.birth_bonus * births_counted(estate, content),
        1 / (1 + tuning.death_penalty * estate.zoo.recent_deaths),
    )


def births_counted(estate: Estate, content: Catalogue) -> float:
    """Capped, or births that speed up births would run away."""
    return min(estate.zoo.recent_births, content.one(BreedingTuning).most_births_counted)


def reproduction_score(estate: Estate, content: Catalogue) -> float:
    tuning, births = content.one(BreedingTuning), estate.zoo.recent_births
    earned = births / (births + tuning.births_for_half_score)
    base = tuning.score_without_births
    return feeding.feeding_rate(estate, content) * (base + (TOP_SCORE - base) * earned)


def fade(estate: Estate, content: Catalogue) -> None:
    kept = 1 - content.one(BreedingTuning).daily_fading
    estate.zoo.recent_births *= kept
    estate.zoo.recent_deaths *= kept
