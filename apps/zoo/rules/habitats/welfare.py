"""An animal's welfare: five parts, each from 0 to 1, weighed into a score from 0 to 100."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import clamp
from apps.zoo.rules.comfort import Comfort
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import HabitatTuning, SpeciesNeeds, needs_of

TOP_WELFARE = 100


class Parts(NamedTuple):
    ground: float
    room: float
    group: float
    enrichment: float
    neighbours: float


@dataclass(frozen=True, slots=True)
class Conditions:
    """Life in one habitat. `herds` counts its animals by species, and `room` is in cells."""

    herds: Mapping[str, int]
    room: int
    room_wanted: float
    enrichment: frozenset[str]
    predators: frozenset[str]
    predators_next_door: frozenset[str]


def parts_of(content: Catalogue, species: str, comfort: Comfort, home: Conditions) -> Parts:
    tuning, needs = content.one(HabitatTuning), needs_of(content, species)
    return Parts(
        comfort.warmth * comfort.survival,
        _room(tuning, home),
        _group(needs, home.herds[species]),
        _enrichment(tuning, needs, home),
        _neighbours(content, needs, home),
    )


def score_of(tuning: HabitatTuning, parts: Parts) -> float:
    return TOP_WELFARE * sum(map(mul, parts, tuning.weights)) / sum(tuning.weights)


def appeal_factor(tuning: HabitatTuning, welfare: float) -> float:
    """It rises slowly at first: visitors reward a fine habitat more than they punish a poor one."""
    share: float = (welfare / TOP_WELFARE) ** tuning.appeal_exponent
    return tuning.least_appeal + (tuning.most_appeal - tuning.least_appeal) * share


def breeding_factor(tuning: HabitatTuning, welfare: float) -> float:
    gain = tuning.most_breeding - tuning.least_breeding
    return tuning.least_breeding + gain * welfare / TOP_WELFARE


def strangers_to(needs: SpeciesNeeds, home: Conditions) -> set[str]:
    return home.herds.keys() - needs.friends - {needs.species}


def feared_next_door(content: Catalogue, species: str, home: Conditions) -> frozenset[str]:
    """A predator does not mind one beyond the fence."""
    return frozenset() if content.get(Species, species).predator else home.predators_next_door


def _room(tuning: HabitatTuning, home: Conditions) -> float:
    share = home.room / home.room_wanted
    return clamp((share - tuning.crowded_share) / (1 - tuning.crowded_share), 0, 1)


def _group(needs: SpeciesNeeds, herd: int) -> float:
    return min(1, herd / needs.smallest_group, needs.largest_group / herd)


def _enrichment(tuning: HabitatTuning, needs: SpeciesNeeds, home: Conditions) -> float:
    """Different kinds count. A species that likes nothing lacks nothing."""
    wanted = min(tuning.liked_kinds, len(needs.liked))
    return min(1, len(needs.liked & home.enrichment) / wanted) if wanted else 1


def _neighbours(content: Catalogue, needs: SpeciesNeeds, home: Conditions) -> float:
    tuning = content.one(HabitatTuning)
    if home.predators - {needs.species}:
        return 0
    lonely = needs.friends and needs.friends.isdisjoint(home.herds)
    score = tuning.without_companion if lonely else 1
    score -= tuning.stranger_penalty * len(strangers_to(needs, home))
    if feared_next_door(content, needs.species, home):
        score -= tuning.predator_next_door
    return max(0, score)
