from dataclasses import dataclass

from apps.content.rules.catalogue import Spec, Tuning
from apps.core.rules.text import Text


@dataclass(frozen=True, kw_only=True)
class Rank(Spec):
    """Its name is the title of the players who hold it."""

    table = "ranks"

    name: Text
    prestige: int


@dataclass(frozen=True, kw_only=True)
class PrestigeTuning(Tuning):
    table = "prestige_tuning"

    week_ticks: int
    donation_prestige: int
    first_donation: int
    donation_factor: float
    study_prestige: int
    first_study: int
    study_factor: float

    def week_at(self, tick: int) -> int:
        """The world's weeks count from 1."""
        return tick // self.week_ticks + 1

    def end_of_week(self, tick: int) -> int:
        return self.week_at(tick) * self.week_ticks
