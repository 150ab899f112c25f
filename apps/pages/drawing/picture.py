"""A zoo as a picture, with nothing to click."""

from collections.abc import Collection
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.pages.drawing import figures
from apps.pages.drawing.crowd import Walks
from apps.pages.drawing.depth import painting_order
from apps.pages.drawing.figures import Figure
from apps.pages.drawing.geometry import on_screen, written
from apps.pages.drawing.island import Island, island
from apps.pages.drawing.light import Light
from apps.zoo.rules.state import Estate, Position

# Pixels round the middles of the outermost cells: room for the tallest figure and for the slab.
_SIDE, _SKY, _SLAB = 42, 58, 48
# Labels keep their size on screen however far the view draws back.
_LETTERS_ACROSS, _LETTERS_DOWN = 62, 42


@dataclass(frozen=True)
class Picture:
    view_box: str
    font_size: str
    island: Island
    paths: str
    boardwalks: str
    figures: list[Figure]


def picture(
    estate: Estate,
    content: Catalogue,
    heat: bool = False,
    on_sale: Collection[Position] = (),
    light: Light | None = None,
    avatar: str = "",
) -> Picture:
    """`avatar` is a sprite's key."""
    walks = Walks(estate, content)
    sights = [
        *figures.animals(estate, content),
        *figures.buildings(estate, content, light),
        *figures.decorations(estate, content, light),
    ]
    standing = [
        *sights,
        *figures.babies(estate, content),
        *figures.scenery(estate, content, sights, light),
        *(figures.keeper(estate, content, avatar) if avatar else []),
        *walks.lamps(light),
        *walks.visitors(),
    ]
    cells = [*estate.cells, *on_sale]
    xs, ys = zip(*(on_screen(x - 0.5, y - 0.5) for x, y in cells), strict=True)
    width, height = max(xs) - min(xs) + 2 * _SIDE, max(ys) - min(ys) + _SKY + _SLAB
    return Picture(
        written(min(xs) - _SIDE, min(ys) - _SKY, width, height),
        written(max(width / _LETTERS_ACROSS, height / _LETTERS_DOWN)),
        island(estate, content, heat, light),
        walks.paths,
        walks.boardwalks,
        [standing[index] for index in painting_order([each.plot for each in standing])],
    )
