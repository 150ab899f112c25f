"""What the player has chosen on the zoo screen. It lives in the query string."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

from django.http import QueryDict

from apps.pages.addresses import address_of, number_in
from apps.zoo.rules.habitats.arranging import Piece
from apps.zoo.rules.state import AnimalState, BuildingState, Occupant, Position

_MOST_UNDOS = 10
_MOVE = re.compile(rf"({'|'.join(Piece)})-([0-9]{{1,18}})-([0-9_]+)")


class Tool(StrEnum):
    MOVE = "move"
    DECORATE = "decorate"
    LANDSCAPE = "landscape"
    LAND = "land"


class Move(NamedTuple):
    piece: Piece
    piece_id: int
    start: Position


@dataclass(frozen=True)
class Selection:
    """`move` asks where the animal or building should go, and `to` proposes a cell for it.

    `mate` is the animal that the one in hand is being brought to.
    `plot` is one of the cells on sale. `heat` and `welfare` are views of the ground.

    `arrange` is the tool in hand while arranging. It holds the chosen animal, building or
    decoration, or else a `kind` of decoration or biome. `moves` can be undone, the last one first.
    """

    arrange: Tool | None = None
    kind: str = ""
    reach: int | None = None
    animal: int | None = None
    building: int | None = None
    decoration: int | None = None
    habitat: int | None = None
    cell: Position | None = None
    land: bool = False
    plot: Position | None = None
    move: bool = False
    to: Position | None = None
    mate: int | None = None
    heat: bool = False
    welfare: bool = False
    moves: tuple[Move, ...] = ()

    @classmethod
    def read(cls, query: QueryDict) -> Self:
        """A malformed value selects nothing."""
        kind = query.get("kind", "")
        return cls(
            arrange=next((tool for tool in Tool if tool == query.get("arrange")), None),
            kind=kind if re.fullmatch(r"[\w-]{1,64}", kind) else "",
            reach=number_in(query.get("reach", "")),
            animal=number_in(query.get("animal", "")),
            building=number_in(query.get("building", "")),
            decoration=number_in(query.get("decoration", "")),
            habitat=number_in(query.get("habitat", "")),
            cell=_position(query.get("cell", "")),
            land="land" in query,
            plot=_position(query.get("plot", "")),
            move="move" in query,
            to=_position(query.get("to", "")),
            mate=number_in(query.get("mate", "")),
            heat="heat" in query,
            welfare="welfare" in query and "heat" not in query,
            moves=_moves(query.get("moves", "")),
        )

    @property
    def query(self) -> str:
        chosen = {name: _written(value) for name, value in vars(self).items() if value}
        return urlencode(chosen)

    @property
    def url(self) -> str:
        return f"{address_of('zoo')}?{self.query}".removesuffix("?")

    def but(self, **changes: Any) -> str:
        return replace(self, **changes).url

    def instead(self, **choice: Any) -> str:
        """The address of another choice, in the same view of the ground."""
        return _url(heat=self.heat, welfare=self.welfare, **choice)

    def with_tool(self, tool: Tool, **choice: Any) -> str:
        """The same, for arranging. Moves can still be undone."""
        return self.instead(**{"arrange": tool, "moves": self.moves, **choice})


@lru_cache(maxsize=8192)
def _url(**choice: Any) -> str:
    return Selection(**choice).url


def piece_of(occupant: Occupant) -> Piece:
    if isinstance(occupant, AnimalState):
        return Piece.ANIMAL
    return Piece.BUILDING if isinstance(occupant, BuildingState) else Piece.DECORATION


def choice_of(occupant: Occupant) -> dict[str, int]:
    """What selects it."""
    return {piece_of(occupant).value: occupant.id}


def _position(text: str) -> Position | None:
    x, _, y = text.partition("_")
    column, row = number_in(x), number_in(y)
    return (column, row) if column and row else None


def _moves(text: str) -> tuple[Move, ...]:
    found = [
        Move(Piece(piece), int(piece_id), start)
        for piece, piece_id, at in _MOVE.findall(text)
        if (start := _position(at))
    ]
    return tuple(found[-_MOST_UNDOS:])


def _written(value: object) -> str:
    match value:
        case Move(piece, piece_id, start):
            return f"{piece}-{piece_id}-{_written(start)}"
        case (Move(), *_):
            return ".".join(map(_written, value))
        case (x, y):
            return f"{x}_{y}"
        case True:
            return "1"
    return str(value)
