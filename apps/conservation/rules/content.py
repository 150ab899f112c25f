"""Written programmes and the programmes' settings, as published."""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Spec, Tuning
from apps.core.rules.text import Text, gettext_noop


@dataclass(frozen=True)
class Wanted:
    species: str


@dataclass(frozen=True, kw_only=True)
class WrittenProgramme(Spec):
    table = "programmes"

    name: Text
    description: Text
    week: int
    species: tuple[Wanted, ...]
    decoration: str | None = None

    def faults(self) -> Iterator[tuple[str, str]]:
        if not self.species:
            yield "species", gettext_noop("A programme needs a species.")


@dataclass(frozen=True)
class Band:
    lowest: int
    highest: int


@dataclass(frozen=True)
class PersonalTier:
    points: int
    prestige: int


@dataclass(frozen=True)
class SharedTier:
    share: float
    prestige: int


@dataclass(frozen=True)
class Prize:
    decoration: str


@dataclass(frozen=True, kw_only=True)
class ProgrammeTuning(Tuning):
    table = "programme_tuning"

    bands: tuple[Band, ...]
    first_points: int
    level_factor: float
    star_factor: float
    inbreeding_loss: float
    personal_tiers: tuple[PersonalTier, ...]
    shared_tiers: tuple[SharedTier, ...]
    player_goal: int
    bot_goal: int
    bot_points: int
    prizes: tuple[Prize, ...]
    crate_sprite: str

    def faults(self) -> Iterator[tuple[str, str]]:
        for name in "bands", "personal_tiers", "shared_tiers":
            if not getattr(self, name):
                yield name, gettext_noop("Give at least one row.")
        if any(band.lowest > band.highest for band in self.bands):
            yield "bands", gettext_noop("The maximum must be above the minimum.")
