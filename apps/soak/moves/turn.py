from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from apps.content.rules.packs import Tables
from apps.soak.cast import Player
from apps.soak.client import Request
from apps.soak.database import Database

ROUGH_PRICE = 60


@dataclass(frozen=True)
class Turn:
    """A player chooses a move by looking at the database, which costs a hundredth of a GET."""

    player: Player
    players: Mapping[int, Player]
    rng: Random
    database: Database
    tables: Tables

    def rows(self, query: str, **values: Any) -> list[Any]:
        """The query may use `%(zoo)s` and `%(neighbours)s`."""
        known = {"zoo": self.player.zoo, "neighbours": self.player.neighbours}
        return self.database.execute(query, known | values).fetchall()

    def one_of(self, query: str, **values: Any) -> list[Any]:
        """A row at random, in a list that is empty if there is none."""
        rows = self.rows(query, **values)
        return self.rng.sample(rows, min(1, len(rows)))

    def count(self, source: str) -> int:
        return int(self.rows(f"SELECT count(*) FROM {source}")[0][0])

    def keys(self, table: str, **columns: Any) -> list[str]:
        return [row["key"] for row in self.tables[table] if columns.items() <= row.items()]

    def key(self, table: str, **columns: Any) -> str:
        return self.rng.choice(self.keys(table, **columns))

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def act(self, route: str, target: int | None = None, /, **body: Any) -> Request:
        return Request(self.player, route, target, body)

    def act_as(self, zoo: int, route: str, target: int | None = None, /, **body: Any) -> Request:
        return Request(self.players[zoo], route, target, body)


# What it yields is sent at once, so several requests race.
Move = Callable[[Turn], Iterator[Request]]
