"""A zoo as a picture, with nothing to click."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.pages.drawing import figures
from apps.pages.drawing.appearance import appearance, what_shows
from apps.pages.drawing.crowd import visitors
from apps.pages.drawing.depth import painting_order
from apps.pages.drawing.fences import Panel, fences
from apps.pages.drawing.figures import Figure
from apps.pages.drawing.geometry import on_screen, written
from apps.pages.drawing.island import Island, island
from apps.pages.drawing.light import Light
from apps.pages.drawing.name_signs import NameSign, name_signs
from apps.pages.drawing.outings import Outings
from apps.pages.drawing.walkways import Grounds, Walkways
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.state import Estate, Position

# Pixels round the middles of the outermost cells: room for the tallest figure and for the slab.
_SIDE, _SKY, _SLAB = 46, 54, 50
# Labels keep their size on screen however far the view draws back.
_LETTERS_ACROSS, _LETTERS_DOWN = 62, 42


@dataclass(frozen=True)
class Picture:
    view_box: str
    font_size: str
    island: Island
    figures: list[Figure]
    walkways: Walkways = field(default_factory=Walkways)
    fence_panels: Sequence[Panel] = ()
    name_signs: Sequence[NameSign] = ()


def picture(
    estate: Estate,
    content: Catalogue,
    heat: bool = False,
    on_sale: Collection[Position] = (),
    light: Light | None = None,
    avatar: str = "",
    layout: Layout | None = None,
) -> Picture:
    """`avatar` is a sprite's key. `layout` spares a second survey to a caller that has one.

    It is drawn again only if something in it has changed, which a click or a tick seldom does.
    """
    drawn = _recent(content, appearance(estate), heat, tuple(on_sale), light, avatar)
    if not drawn:
        shown = what_shows(estate)
        grounds = Grounds(shown, content, layout or survey(shown, content))
        drawn.append(_draw(grounds, heat, on_sale, light, avatar))
    return drawn[0]


# The largest picture takes about a megabyte.
@cached_in_catalogue(maxsize=64)
def _recent(content: Catalogue, *drawn_from: Hashable) -> list[Picture]:
    """Empty until it is drawn."""
    return []


def _draw(
    grounds: Grounds, heat: bool, on_sale: Collection[Position], light: Light | None, avatar: str
) -> Picture:
    estate, content = grounds.estate, grounds.content
    sights = [
        *_animals(grounds),
        *figures.buildings(estate, content, light),
        *figures.decorations(estate, content, light),
    ]
    runs, panels = fences(grounds, light)
    standing = [
        *sights,
        *runs,
        *figures.babies(estate, content),
        *figures.scenery(estate, content, sights, light),
        *(figures.keeper(estate, content, avatar) if avatar else []),
        *grounds.lamps(light),
        *visitors(grounds),
    ]
    xs, ys = zip(*(on_screen(x - 0.5, y - 0.5) for x, y in (*estate.cells, *on_sale)), strict=True)
    width, height = max(xs) - min(xs) + 2 * _SIDE, max(ys) - min(ys) + _SKY + _SLAB
    font_size = max(width / _LETTERS_ACROSS, height / _LETTERS_DOWN)
    return Picture(
        written(min(xs) - _SIDE, min(ys) - _SKY, width, height),
        written(font_size),
        island(estate, content, heat, light),
        [standing[index] for index in painting_order([each.stance for each in standing])],
        grounds.walkways(),
        panels,
        list(name_signs(grounds.layout, sights, font_size)),
    )


def _animals(grounds: Grounds) -> Iterator[Figure]:
    outings, estate = Outings(grounds), grounds.estate
    for animal, figure in zip(estate.placed, figures.animals(estate, grounds.content), strict=True):
        yield replace(figure, outings=";".join(map(str, outings.of(animal))))
