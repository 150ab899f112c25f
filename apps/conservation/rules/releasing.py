"""Releasing an animal into the wild. Only its breeder can."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from apps.conservation.rules.content import ProgrammeTuning
from apps.conservation.rules.messages import ProgrammeEvent, ProgrammeReason, ProgrammeRefusal
from apps.conservation.rules.programmes import ProgrammeState
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal, why_not
from apps.genetics.rules.traits import AVERAGE_STARS
from apps.prestige.rules.ranks import honour
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts


@dataclass(slots=True)
class EntryState:
    """One zoo's part in one programme. `last` describes its latest release."""

    id: int
    programme_id: int
    zoo_id: int
    club_id: int | None = None
    points: int = 0
    releases: int = 0
    last: Mapping[str, Any] = field(default_factory=dict)
    paid: bool = False


def points_for(
    content: Catalogue, species: str, stars: int = AVERAGE_STARS, inbreeding: float = 0
) -> int:
    tuning, level = content.one(ProgrammeTuning), content.get(Species, species).level
    usual = tuning.first_points * tuning.level_factor ** (level - 1)
    blood = max(0, 1 - tuning.inbreeding_loss * inbreeding)
    return max(1, round(usual * tuning.star_factor ** (stars - AVERAGE_STARS) * blood))


@dataclass(frozen=True)
class Release:
    """`prestige` is that of the personal tiers which it reaches."""

    content: Catalogue
    entry: EntryState
    animal: AnimalState
    points: int
    tier: int
    prestige: int

    def apply(self, estate: Estate) -> "Release":
        entry, animal = self.entry, self.animal
        lodging.send(estate, animal, Whereabouts.RELEASED)
        entry.points += self.points
        entry.releases += 1
        entry.last = {**animal.named, "points": self.points, "prestige": self.prestige}
        estate.record(ProgrammeEvent.SET_FREE, points=self.points, **animal.named)
        if self.prestige:
            estate.record(ProgrammeEvent.TIER_REACHED, count=self.tier, points=self.prestige)
            honour(estate, self.content, self.prestige, ProgrammeReason.PROGRAMME)
        return self


def plan_release(
    estate: Estate, content: Catalogue, programme: ProgrammeState, entry: EntryState, animal_id: int
) -> Release:
    animal = estate.animal(animal_id)
    if animal.species not in programme.species:
        raise Refusal(ProgrammeRefusal.NOT_IN_PROGRAMME, **animal.named)
    lodging.require_own_breeding(estate, content, animal)
    if (room := programme.most_points - entry.points) <= 0:
        raise Refusal(ProgrammeRefusal.SHARE_DONE)
    points = min(room, points_for(content, animal.species, animal.stars, animal.inbreeding))
    before, after = map(programme.personal_tiers_at, (entry.points, entry.points + points))
    prestige = sum(tier.prestige for tier in programme.personal_tiers[before:after])
    return Release(content, entry, animal, points, after, prestige)


def animals_for(estate: Estate, content: Catalogue, programme: ProgrammeState) -> list[AnimalState]:
    """Those that it would take now, the easiest to spare first."""
    found = (
        animal
        for animal in estate.animals
        if animal.species in programme.species
        and not why_not(lodging.require_own_breeding, estate, content, animal)
    )
    return lodging.easiest_to_spare(estate, found)
