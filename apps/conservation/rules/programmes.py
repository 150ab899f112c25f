"""A week's programme: what it asks of the world, and what it pays at its end."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from apps.conservation.rules.content import (
    PersonalTier,
    ProgrammeTuning,
    SharedTier,
    WrittenProgramme,
)
from apps.conservation.rules.messages import ProgrammeEvent, ProgrammeReason
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.periods import Period
from apps.core.rules.numbers import round_up
from apps.core.rules.randomness import seeded
from apps.prestige.rules.content import PrestigeTuning
from apps.prestige.rules.ranks import honour
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.state import Estate


class Step(NamedTuple):
    """A tier, as things stand."""

    points: int
    prestige: int
    reached: bool


class Winnings(NamedTuple):
    """What the shared tiers pay at the end of a week."""

    tiers: int
    prestige: int
    decoration: str


@dataclass(slots=True)
class ProgrammeState:
    """It keeps its species and tiers, whatever is published later. `id` is its week's number.

    `reached` counts the shared tiers that are safe, however much the `goal` grows.
    """

    id: int
    ends_at: int
    written: str
    species: Sequence[str]
    personal: Sequence[Sequence[int]]
    shared: Sequence[tuple[float, int]]
    decoration: str
    goal: int = 1
    reached: int = 0
    closed: bool = False

    @property
    def personal_tiers(self) -> list[PersonalTier]:
        return [PersonalTier(*tier) for tier in self.personal]

    @property
    def shared_tiers(self) -> list[SharedTier]:
        return [SharedTier(*tier) for tier in self.shared]

    @property
    def most_points(self) -> int:
        """That one zoo can earn, so that the world's goal takes many."""
        return self.personal_tiers[-1].points

    def points_for(self, tier: SharedTier) -> int:
        return round_up(self.goal * tier.share)

    def shared_tiers_at(self, total: int) -> int:
        passed = sum(self.points_for(tier) <= total for tier in self.shared_tiers)
        return max(self.reached, passed)

    def personal_tiers_at(self, points: int) -> int:
        return sum(tier.points <= points for tier in self.personal_tiers)

    def own_steps(self, points: int) -> list[Step]:
        return [Step(t.points, t.prestige, t.points <= points) for t in self.personal_tiers]

    def world_steps(self, total: int) -> list[Step]:
        reached = self.shared_tiers_at(total)
        return [
            Step(self.points_for(tier), tier.prestige, number < reached)
            for number, tier in enumerate(self.shared_tiers)
        ]

    def take_stock(self, content: Catalogue, total: int, players: int, bots: int) -> None:
        """The goal grows with the zoos that are open, and never falls."""
        tuning = content.one(ProgrammeTuning)
        self.reached = self.shared_tiers_at(total)
        self.goal = max(self.goal, max(1, players) * tuning.player_goal + bots * tuning.bot_goal)


def next_programme(
    content: Catalogue, secret: str, tick: int, last: ProgrammeState | None, run: Collection[str]
) -> ProgrammeState:
    """`run` holds the keys of the written ones that have had their week."""
    tuning, week = content.one(ProgrammeTuning), last.id + 1 if last else 1
    written = _written_for(content, week, run)
    species = [each.species for each in written.species] if written else None
    return ProgrammeState(
        week,
        content.one(PrestigeTuning).end_of_week(tick),
        written.key if written else "",
        species or _drawn_species(content, secret, week, last.species if last else ()),
        sorted([tier.points, tier.prestige] for tier in tuning.personal_tiers),
        sorted((tier.share, tier.prestige) for tier in tuning.shared_tiers),
        (written and written.decoration) or _usual_prize(tuning, week),
    )


def _usual_prize(tuning: ProgrammeTuning, week: int) -> str:
    return tuning.prizes[(week - 1) % len(tuning.prizes)].decoration if tuning.prizes else ""


def _written_for(content: Catalogue, week: int, run: Collection[str]) -> WrittenProgramme | None:
    """This week's own; else one whose days will run out; else any that is waiting."""
    dated = {each.key for period in content.offered(Period) for each in period.programmes}
    fitting = (
        each
        for each in content.offered(WrittenProgramme)
        if each.week == week or (not each.week and each.key not in run)
    )
    return max(fitting, key=lambda each: (each.week, each.key in dated), default=None)


def _drawn_species(content: Catalogue, secret: str, week: int, last: Sequence[str]) -> list[str]:
    """One from each band of levels, and not last week's if there is another."""
    rng, drawn = seeded(secret, "programme", week), list[str]()
    for band in content.one(ProgrammeTuning).bands:
        keys = [
            each.key
            for each in content.offered(Species)
            if band.lowest <= each.level <= band.highest and each.key not in drawn
        ]
        if keys:
            drawn.append(rng.choice([key for key in keys if key not in last] or keys))
    return drawn


def winnings_of(programme: ProgrammeState, points: int) -> Winnings | None:
    """For a zoo that reached a personal tier. The last shared tier adds the decoration."""
    tiers = programme.shared_tiers[: programme.reached]
    if not (tiers and programme.personal_tiers_at(points)):
        return None
    decoration = programme.decoration if len(tiers) == len(programme.shared) else ""
    return Winnings(len(tiers), sum(tier.prestige for tier in tiers), decoration)


def pay_shared_tiers(
    estate: Estate, content: Catalogue, programme: ProgrammeState, points: int
) -> None:
    if (won := winnings_of(programme, points)) is None:
        estate.record(ProgrammeEvent.PROGRAMME_OVER, week=programme.id)
        return
    estate.record(
        ProgrammeEvent.PROGRAMME_PAID, week=programme.id, count=won.tiers, points=won.prestige
    )
    honour(estate, content, won.prestige, ProgrammeReason.PROGRAMME)
    if won.decoration:
        decorating.unlock(estate, won.decoration)
