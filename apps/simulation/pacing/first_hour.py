"""A newcomer's first hour: when each first came, and the longest wait."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from apps.objectives.queries import career_of
from apps.objectives.rules import goals
from apps.objectives.rules.goals import Goal
from apps.simulation.pacing.player import Player

HOUR_TICKS = 60
# It stays for its first sale, but no longer than this.
PATIENCE_TICKS = 120
FIRSTS = {
    "placed": Goal.ANIMALS_PLACED,
    "takings": Goal.VISITORS_ADMITTED,
    "purchase": Goal.LAB_ANIMALS_PLACED,
    "birth": Goal.BIRTHS,
    "sale": Goal.AUCTION_SALES,
}


@dataclass
class FirstHour:
    """`firsts` are in ticks since sign-up. The lists count what the player did in each tick."""

    firsts: dict[str, int] = field(default_factory=dict)
    errands: list[int] = field(default_factory=list)
    actions: list[int] = field(default_factory=list)

    def figures(self) -> dict[str, int | None]:
        return {name: self.firsts.get(name) for name in FIRSTS} | {
            "wait": _longest_gap(self.actions),
            "wait_for_an_errand": _longest_gap(self.errands),
        }


def play_first_hour(player: Player, tick: int, run_tick: Callable[[], int]) -> FirstHour:
    """The player is always there. It makes moves of its own only while every objective waits."""
    hour = FirstHour()
    for age in range(PATIENCE_TICKS):
        hour.errands.append(errands := player.follow_objectives(tick))
        hour.actions.append(errands or player.pass_the_time())
        now = goals.Situation(player.estate(), player.content, career_of(player.zoo_id))
        for name, goal in FIRSTS.items():
            if goals.count(now, goal, None):
                hour.firsts.setdefault(name, age)
        tick = run_tick()
        if age + 1 >= HOUR_TICKS and hour.firsts.keys() == FIRSTS.keys():
            break
    return hour


def _longest_gap(counts: list[int]) -> int:
    spells = groupby(counts[:HOUR_TICKS], key=bool)
    return max((len(list(ticks)) for busy, ticks in spells if not busy), default=0)
