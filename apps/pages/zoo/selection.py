"""What the player has chosen on the zoo screen. It lives in the query string."""

from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import urlencode

from django.http import QueryDict

from apps.pages.addresses import address_of, number_in
from apps.zoo.rules.state import Position


@dataclass(frozen=True)
class Selection:
    """`move` asks where the animal or building should go, and `to` proposes a cell for it."""

    animal: int | None = None
    building: int | None = None
    cell: Position | None = None
    land: bool = False
    move: bool = False
    to: Position | None = None
    heat: bool = False

    @classmethod
    def read(cls, query: QueryDict) -> Self:
        """A malformed value selects nothing."""
        return cls(
            animal=number_in(query.get("animal", "")),
            building=number_in(query.get("building", "")),
            cell=_position(query.get("cell", "")),
            land="land" in query,
            move="move" in query,
            to=_position(query.get("to", "")),
            heat="heat" in query,
        )

    @property
    def query(self) -> str:
        return urlencode({name: _written(value) for name, value in vars(self).items() if value})

    @property
    def url(self) -> str:
        return f"{address_of('zoo')}?{self.query}".removesuffix("?")

    def but(self, **changes: Any) -> str:
        return replace(self, **changes).url

    def instead(self, **choice: Any) -> str:
        """The address of another choice, in the same view of the ground."""
        return Selection(heat=self.heat, **choice).url


def _position(text: str) -> Position | None:
    x, _, y = text.partition("_")
    column, row = number_in(x), number_in(y)
    return (column, row) if column and row else None


def _written(value: int | Position) -> str:
    return f"{value[0]}_{value[1]}" if isinstance(value, tuple) else str(int(value))
