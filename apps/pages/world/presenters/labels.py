"""What is written under each site. A label loses its figures, then goes, rather than pile up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from apps.core.rules.numbers import clamp
from apps.pages.drawing import art
from apps.pages.drawing.lettering import text_width
from apps.pages.world.presenters.label_layout import thin
from apps.pages.world.presenters.markers import Figures, Marker, shrinkage
from apps.pages.world.presenters.viewport import FRAME
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.sprites.rules.drawing import Frame
from apps.wording.formats import money
from apps.world.rules.content import SiteKind

_TEXT_SIZE = 11.5
_LINE, _SLOT_LINE, _PADDING, _ICON = 14, 19, 5, 12
_LONGEST_NAME, _WIDEST_ROW = 24, 116
# Makes the text 12 px on a phone's map, which is 390 px wide.
_PHONE_SCALE = 2.8
_SLIDES = (0, -0.15, 0.15, -0.35, 0.35)
_PRIORITY = (SiteKind.ZOO, SiteKind.CITY, SiteKind.LAB, SiteKind.ZONE)


@dataclass
class Piece:
    """A figure after its icon, or a sale slot, which may hold a lot."""

    width: float
    text: str = ""
    text_width: float = 0
    icon: str = ""
    portrait: art.Portrait | None = None
    lot_id: int | None = None
    x: float = 0
    y: float = 0


@dataclass(frozen=True, eq=False)
class Writing:
    """From the middle of its top edge. `width` and `height` take in the slots under the plate."""

    name: str
    name_width: float
    plate: Frame
    figures: list[Piece]
    slots: list[Piece]
    width: float
    height: float


class _Ware(NamedTuple):
    lot_id: int
    price: str
    portrait: art.Portrait


@dataclass(frozen=True)
class Label:
    """`box` is on the map, and holds the writing at this `scale`."""

    marker: Marker
    scale: float
    writing: Writing
    box: Frame

    @property
    def transform(self) -> str:
        middle = self.box.left + self.box.width / 2
        return f"translate({middle:.1f} {self.box.top:.1f}) scale({self.scale})"


def labels(visible: VisibleMap, markers: list[Marker]) -> dict[str, list[Label]]:
    """One set for wide screens, and a larger, thinner one for phones."""
    named = sorted((each for each in markers if each.icon), key=_rank)
    margin = 1 + 36 * (1 - shrinkage(visible))
    return {
        "wide": _fitted(visible, named, 1, margin),
        "narrow": _fitted(visible, named, _PHONE_SCALE, margin + 34),
    }


def _rank(marker: Marker) -> tuple[bool, bool, int, bool, float]:
    place = marker.place
    size = -place.town.population if place.town else place.km
    kind = _PRIORITY.index(place.site.kind)
    return not marker.selected, "home" not in marker.looks, kind, not place.lots, size


def _fitted(visible: VisibleMap, markers: list[Marker], scale: float, margin: float) -> list[Label]:
    roomy = scale == 1 and visible.zoom <= 1

    def wishes(marker: Marker) -> Iterator[tuple[tuple[Marker, Writing], Frame]]:
        x, y = marker.at
        for full in [True, False] if roomy or marker is markers[0] else [False]:
            writing = _in_full(visible, marker) if full else _writing(marker.place.site.name)
            across, down = scale * writing.width, scale * writing.height
            for box in _placings(Frame(x - across / 2, y + 13 * marker.scale, across, down), roomy):
                yield (marker, writing), box

    fitting = thin(map(wishes, markers), margin)
    return [Label(marker, scale, writing, box) for (marker, writing), box in fitting]


def _placings(box: Frame, may_slide: bool) -> Iterator[Frame]:
    """Centred, then a little to each side."""
    last = FRAME.left + FRAME.width - box.width
    for slide in _SLIDES if may_slide else (0,):
        left = clamp(box.left + box.width * slide, FRAME.left, last)
        yield box if left == box.left else Frame(left, *box[1:])


def _in_full(visible: VisibleMap, marker: Marker) -> Writing:
    site = marker.place.site
    wares = tuple(
        _Ware(
            lot.id, money(lot.price), art.species_portrait(visible.content, lot.species, coat=coat)
        )
        for lot, _baby, coat in marker.place.lots
    )
    slots = site.zoo.sale_slots if site.kind == SiteKind.ZOO else 0
    return _writing(site.name, marker.figures, wares, slots)


@lru_cache(maxsize=4096)
def _writing(
    name: str,
    said: Figures = (),
    wares: Sequence[_Ware] = (),
    sale_slots: int = 0,
) -> Writing:
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 1]}…"
    name_width = text_width(name, _TEXT_SIZE)
    figures = [_figure(*each) for each in said]
    slots = [*map(_slot, wares), *(Piece(11) for _ in range(sale_slots - len(wares)))]
    width = max(name_width, _centre(figures, _LINE)) + 2 * _PADDING
    plate = Frame(round(-width / 2, 1), 0, round(width, 1), _LINE * (1 + bool(figures)) + 1)
    rows = _rows(slots)
    widths = [_centre(row, plate.height + 1 + _SLOT_LINE * n) for n, row in enumerate(rows)]
    height = plate.height + _SLOT_LINE * len(rows)
    return Writing(name, name_width, plate, figures, slots, max([width, *widths]), height)


def _figure(icon: str, text: str) -> Piece:
    width = text_width(text, _TEXT_SIZE)
    return Piece(_ICON + width + 1, text, width, icon)


def _slot(ware: _Ware) -> Piece:
    width = text_width(ware.price, _TEXT_SIZE)
    return Piece(22 + width, ware.price, width, portrait=ware.portrait, lot_id=ware.lot_id)


def _rows(slots: list[Piece]) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for slot in slots:
        if not rows or sum(each.width for each in rows[-1]) + slot.width > _WIDEST_ROW:
            rows.append([])
        rows[-1].append(slot)
    return rows


def _centre(pieces: list[Piece], y: float) -> float:
    """Lay pieces side by side about the middle. Returns their width."""
    width = sum(piece.width + 2 for piece in pieces) - 2
    x = -width / 2
    for piece in pieces:
        piece.x, piece.y, piece.width = round(x, 1), y, round(piece.width, 1)
        x += piece.width + 2
    return width
