"""Where an animal may stroll in its habitat. `wander.js` takes it there; its cells never change."""

from collections.abc import Iterator
from typing import NamedTuple

from apps.core.rules.randomness import seeded
from apps.pages.drawing.geometry import written
from apps.pages.drawing.walkways import Grounds
from apps.zoo.rules.grid import sides_of
from apps.zoo.rules.habitats.content import needs_of
from apps.zoo.rules.habitats.layout import suits_its_ground
from apps.zoo.rules.habitats.walks import edges_of
from apps.zoo.rules.state import AnimalState, Position, block

_LONGEST_STROLL, _LONGEST_OUTING, _STROLLS = 3, 7, 3


class Outing(NamedTuple):
    """`steps` are places for the animal's first cell, from its own. `towards` is a direction."""

    steps: list[Position]
    towards: Position | None = None

    def __str__(self) -> str:
        """Such as "0 0,1 0>0 1": one cell along x, then up to enrichment along y."""
        home_x, home_y = self.steps[0]
        steps = ",".join(written(x - home_x, y - home_y) for x, y in self.steps)
        return f"{steps}>{written(*self.towards)}" if self.towards else steps


class Outings:
    def __init__(self, grounds: Grounds) -> None:
        estate, content = grounds.estate, grounds.content
        self._grounds = grounds
        self._in_use = {
            (each.x, each.y): each.kind
            for each in estate.decorations
            if suits_its_ground(estate, content, each)
        }

    def of(self, animal: AnimalState) -> list[Outing]:
        """To each liked enrichment within reach, then a few strolls. None for one in danger."""
        if animal.dangers:
            return []
        ways = self._ways(animal)
        rng = seeded(self._grounds.estate.zoo.seed, "strolls", animal.serial)
        strolls = [Outing(way) for way in ways[1:] if len(way) - 1 <= _LONGEST_STROLL]
        return [*self._treats(animal, ways), *rng.sample(strolls, min(_STROLLS, len(strolls)))]

    def _ways(self, animal: AnimalState) -> list[list[Position]]:
        """The shortest to each place within reach, nearest first."""
        ways, seen = [[animal.footprint[0]]], {animal.footprint[0]}
        for way in ways:
            if len(way) > _LONGEST_OUTING:
                break
            x, y = way[-1]
            cells = block(x, y, animal.width, animal.depth)
            for to in sides_of((x, y)):
                ahead = block(*to, animal.width, animal.depth)
                if (
                    to not in seen
                    and all(self._grounds.occupants.get(at, animal) is animal for at in ahead)
                    and all(map(self._is_open, cells, ahead))
                ):
                    seen.add(to)
                    ways.append([*way, to])
        return ways

    def _treats(self, animal: AnimalState, ways: list[list[Position]]) -> Iterator[Outing]:
        liked = needs_of(self._grounds.content, animal.species).liked
        left = {at for at, kind in self._in_use.items() if kind in liked}
        for way in ways:
            for at in block(*way[-1], animal.width, animal.depth):
                for beside in sides_of(at):
                    if beside in left and self._is_open(at, beside):
                        left.remove(beside)
                        yield Outing(way, (beside[0] - at[0], beside[1] - at[1]))

    def _is_open(self, at: Position, beside: Position) -> bool:
        pens = self._grounds.pens
        return pens.get(beside) == pens[at] and not any(
            beyond == beside and edge in self._grounds.footbridges for edge, beyond in edges_of(at)
        )
