"""What happened while a player was away: the difference between two readings of their zoo.

The journal and the ledger are not read, since they forget.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

# A shorter time without a sign of the player is not told as an absence.
SHORTEST_ABSENCE = 60
# How long after their return they are still told of it.
TOLD_FOR = 15


@dataclass(frozen=True)
class Tally:
    """Running totals. `tick` is the world's and `clock` the zoo's, which a holiday stops."""

    tick: int
    clock: int
    coins: int
    takings: int
    visitors: int
    births: int
    deaths: int
    sales: int
    proceeds: int
    deliveries: int

    def since(self, earlier: "Tally") -> "Tally":
        return Tally(**{name: now - getattr(earlier, name) for name, now in vars(self).items()})


@dataclass(frozen=True)
class Absence:
    """`dead` are the latest few, each with its `name`, `species` and `cause`."""

    until: int
    change: Tally
    dead: Sequence[Mapping[str, object]]

    @property
    def holiday_ticks(self) -> int:
        """A reading taken during a tick can find the two clocks one apart."""
        stopped = self.change.tick - self.change.clock
        return stopped if stopped > 1 else 0

    def is_news(self, tick: int, read_at: int) -> bool:
        return read_at < self.until and tick - self.until < TOLD_FOR
