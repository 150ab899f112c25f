"""A contract that one zoo has been offered. Times are on its own clock, which a holiday stops."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from apps.contracts.rules.content import Gift, Task

# For each zoo. Older ones are pruned.
FULFILLED_KEPT = 50


class Terms(NamedTuple):
    """What is asked. A count that only grows is taken from `start`, its value at the offer."""

    species: str = ""
    coat: str = ""
    stars: int = 0
    target: int = 1
    start: int = 0
    zone_id: int | None = None


class Reward(NamedTuple):
    """What one answer brings. Negative `coins` are its cost.

    A `gift` is an animal of `species`. That of a bloodline carries `coat`.
    """

    answer: str
    prestige: int
    relation: int = 0
    coins: int = 0
    research: int = 0
    decoration: str | None = None
    gift: str = Gift.NONE
    species: str = ""
    coat: str = ""


@dataclass(slots=True)
class ContractState:
    """It keeps its terms and rewards, whatever is published later."""

    id: int
    zoo_id: int
    kind: str
    site_id: int
    offered_at: int
    slot: int
    ends_at: int
    task: str
    species: str
    coat: str
    stars: int
    target: int
    start: int
    zone_id: int | None
    offers: Sequence[Mapping[str, Any]]
    # The ranger has cleared its zone since the offer.
    found: bool = False
    answer: str = ""

    @property
    def rewards(self) -> list[Reward]:
        return [Reward(**each) for each in self.offers]

    @property
    def research_asked(self) -> int:
        return self.target if self.task == Task.RESEARCH else 0

    def is_open(self, clock: int) -> bool:
        return not self.answer and clock < self.ends_at
