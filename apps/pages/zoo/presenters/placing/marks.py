"""Every place for what is in hand is marked beforehand, with its dangers and its worth."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean

from apps.core.rules.refusals import Refusal, attempt
from apps.pages.context import Action, PageContext
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.geometry import diamond, spot, written
from apps.pages.harms import digest_of, sentences
from apps.pages.parts import cell_title
from apps.pages.zoo.presenters.placing.forecast import Forecast, Forecaster
from apps.pages.zoo.presenters.placing.hands import Drop, Hand
from apps.wording.messages import explain
from apps.world.rules.content import Biome
from apps.zoo.rules.grid import sides_of
from apps.zoo.rules.harms import Harm
from apps.zoo.rules.state import Position

# Weighing a place takes time for each cell of the zoo, and about four times as much for an animal.
# This much work is a quarter of a second. With more to do, one place in each habitat is weighed,
# and the others when they are aimed at.
_MOST_WORK, _WORK_FOR_AN_ANIMAL = 10_000, 4
# In pixels. A figure keeps its size while the cells shrink to fit the whole zoo in.
_PHONE_WIDTH, _FIGURE_WIDTH, _FIGURE_HEIGHT = 340, 50, 16


@dataclass(frozen=True)
class Mark:
    """`colour` is that of the ground that it lays. `forecast` is None until it is weighed."""

    drop: Drop
    title: str
    url: str
    colour: str
    harms: list[Harm]
    warnings: list[str]
    forecast: Forecast | None
    # The other cells that choose it: a big animal cannot start from every cell that it can cover.
    also: list[Position] = field(default_factory=list)

    @property
    def at(self) -> Position:
        return self.drop.at

    @property
    def grade(self) -> str:
        return "bad" if self.harms else self.drop.grade

    @property
    def mate(self) -> bool:
        return self.drop.mate and self.grade != "bad"

    @property
    def gain(self) -> int:
        return self.forecast.gain if self.forecast else 0

    @property
    def label(self) -> str:
        return self.forecast.label if self.forecast else ""

    @property
    def reasons(self) -> list[str]:
        praise = [] if self.grade == "bad" else self.drop.praise
        return [*praise, *self.drop.notes, *self.warnings]

    @property
    def description(self) -> str:
        weighed = [self.forecast.headline, *self.forecast.reasons] if self.forecast else []
        return " ".join([f"{self.title}.", *self.reasons, *weighed])

    @property
    def data(self) -> dict[str, str]:
        """What aiming.js shows of it."""
        if (forecast := self.forecast) is None:
            return {"why": "\n".join(self.reasons)}
        return {
            "why": "\n".join([*self.reasons, *forecast.reasons]),
            "headline": forecast.headline,
            "label": forecast.label,
            "trend": forecast.trend,
        }

    @property
    def bounds(self) -> str:
        return written(*Plot.of_cells(*self.at))

    @property
    def tile(self) -> str:
        return "".join(diamond(Plot.of_cells(*at), 0.07) for at in (self.at, *self.also))

    @property
    def target(self) -> str:
        return "".join(diamond(Plot.of_cells(*at)) for at in (self.at, *self.also))

    @property
    def middle(self) -> str:
        return spot(*Plot.of_cells(*self.at).middle)

    @property
    def floor(self) -> str:
        return "".join(diamond(Plot.of_cells(*at), 0.02) for at in self.drop.cells)

    @property
    def stands(self) -> str:
        (x, y), (last_x, last_y) = self.at, max(self.drop.cells)
        return spot(*Plot.of_cells(x, y, last_x - x + 1, last_y - y + 1).middle)


@dataclass(frozen=True)
class Marking:
    """`refusal` says why the cell that was proposed has no mark."""

    hand: Hand
    marks: list[Mark]
    proposed: Mark | None
    refusal: str
    action: Action

    @property
    def suggested(self) -> Mark | None:
        """Where the keyboard starts."""
        return self.proposed or min(self.marks, key=self._rank, default=None)

    @property
    def best_gain(self) -> int | None:
        """None unless all are weighed, and some safe places are better than others."""
        gains = {mark.gain for mark in self.marks if mark.grade != "bad"}
        told_apart = len(gains) > 1 and all(mark.forecast for mark in self.marks)
        return max(gains) if told_apart and max(gains) > 0 else None

    @property
    def landmarks(self) -> set[Position]:
        """The few marks whose figures a phone has room for: far apart, and each figure once."""
        kept: list[Mark] = []
        across = [x - y for x, y in self.hand.estate.cells]
        span = max(across) - min(across) + 2
        safe = [mark for mark in self.marks if mark.label and mark.grade != "bad"]
        shown = [mark for mark in safe if mark.gain > 0 or not mark.drop.swaps]
        for mark in sorted(shown, key=lambda each: (each is not self.proposed, -each.gain)):
            if all(mark.label != other.label and apart(mark.at, other.at, span) for other in kept):
                kept.append(mark)
        return {mark.at for mark in kept}

    @staticmethod
    def _rank(mark: Mark) -> tuple[int, ...]:
        return mark.grade == "bad", not mark.mate, mark.grade == "poor", -mark.gain


def apart(one: Position, other: Position, span: int) -> bool:
    """Whether two figures clear each other, on a phone that shows `span` half cells across."""
    x, y, step = one[0] - other[0], one[1] - other[1], _PHONE_WIDTH / span
    clear = abs(x - y) * step >= _FIGURE_WIDTH or abs(x + y) * step / 2 >= _FIGURE_HEIGHT
    return clear and abs(x) + abs(y) > 2


def _samples(player: PageContext, drops: Iterable[Drop]) -> list[Position]:
    """A safe place for each habitat that would gain a thing or a cell. The finest come first."""
    layout, occupied, places = player.layout, player.estate.occupants(), defaultdict(list)
    for drop in drops:
        if drop.grade == "bad" or drop.swaps or (drop.ground and drop.at in occupied):
            continue
        touched = sides_of(drop.at) if drop.ground else [drop.at]
        for home in filter(None, map(layout.habitat_at.get, touched)):
            if not drop.ground or drop.ground.biome == home.biome:
                places[home.id].append(drop)
    homes = [home for home in layout.habitats if home.id in places]
    return [_pick(places[home.id]) for home in sorted(homes, key=layout.draw_of, reverse=True)]


def _pick(drops: list[Drop]) -> Position:
    """The most promising, then the nearest to their middle."""
    middle = [fmean(drop.at[axis] for drop in drops) for axis in (0, 1)]
    return min(drops, key=lambda d: (not d.mate, d.grade == "poor", math.dist(d.at, middle))).at


def marking(player: PageContext, hand: Hand, forecaster: Forecaster) -> Marking:
    to, estate = player.selection.to, player.estate
    tried = (attempt(hand.drop, at) for at in hand.places())
    drops = {drop.at: drop for drop in tried if isinstance(drop, Drop)}
    most = _MOST_WORK // (len(estate.cells) + _WORK_FOR_AN_ANIMAL * len(estate.placed))
    weighed = set(drops if len(drops) <= most else _samples(player, drops.values())[:most])
    marks = {
        at: mark_of(player, hand, drop, forecaster if at in weighed or at == to else None)
        for at, drop in drops.items()
    }
    covered_from = {cell: at for at, drop in drops.items() if drop.ghost for cell in drop.cells}
    for cell, at in covered_from.items():
        if cell not in marks:
            marks[at].also.append(cell)

    proposed = marks.get(to) if to else None
    refusal = attempt(hand.drop, to) if to and not proposed else None
    x, y = to or ("", "")
    return Marking(
        hand,
        list(marks.values()),
        proposed,
        explain(refusal, player.content) if isinstance(refusal, Refusal) else "",
        # The panel names the dangers of a proposed place, so its button accepts them.
        hand.action(x=x, y=y, shown_harms=digest_of(proposed.harms if proposed else [])),
    )


def mark_of(player: PageContext, hand: Hand, drop: Drop, forecaster: Forecaster | None) -> Mark:
    content, harms, forecast = player.content, [], None
    if forecaster:
        drop.change(after := player.estate.copy())
        harms, forecast = player.foresight.harms_in(after), forecaster.of(after, hand.price)
    elif hand.wary:
        harms = player.foresight.harms_of(drop.change)
    unsaid = [harm for harm in harms if (harm.serial, harm.cause) not in drop.warned]
    cell = player.estate.cells.get(drop.at) or drop.ground
    assert cell
    return Mark(
        drop,
        cell_title(content, cell),
        player.selection.but(to=drop.at),
        content.get(Biome, drop.ground.biome).colour if drop.ground else "",
        harms,
        list(sentences(content, unsaid)),
        forecast,
    )
