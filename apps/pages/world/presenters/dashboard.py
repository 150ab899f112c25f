"""What lies over the map: the tiles, the counters and the zoom."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from apps.pages.drawing import art
from apps.pages.drawing.blending import HEAT
from apps.pages.parts import Swatch, degrees, out_of
from apps.pages.world.presenters.visible_map import VisibleMap, VisibleSite
from apps.wording.formats import figure, real_time
from apps.world.rules import view
from apps.world.rules.content import SiteKind
from apps.zoo.rules import facilities, lodging
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import Whereabouts


@dataclass(frozen=True)
class Tile:
    key: str
    label: str
    value: str
    url: str
    portrait: art.Portrait


@dataclass(frozen=True)
class Counter:
    key: str
    label: str
    icon: str
    count_at: Callable[[VisibleSite], int]


class Tally(NamedTuple):
    key: str
    label: str
    icon: str
    number: int
    url: str


@dataclass(frozen=True)
class Tools:
    """The closest zoom has no `closer_url`, and only the temperature view a `legend`."""

    radius_km: float
    closer_url: str
    wider_url: str
    wider_is_locked: bool
    is_widest: bool
    other_view_url: str
    legend: tuple[Swatch, ...]


@dataclass(frozen=True)
class Dashboard:
    tiles: list[Tile]
    counters: tuple[Tally, ...]
    enlargement_points: int | None
    can_enlarge: bool
    explore_url: str
    tools: Tools
    fog_url: str


def dashboard(visible: VisibleMap) -> Dashboard:
    choice, points = visible.choice, view.next_step_price(visible.content, visible.level)
    return Dashboard(
        _tiles(visible),
        counters=tuple(
            Tally(
                each.key,
                each.label,
                each.icon,
                sum(map(each.count_at, visible.places)),
                choice.instead(tab="sites", kind=each.key),
            )
            for each in counters()
            if each.key != SiteKind.ZONE
        ),
        enlargement_points=points,
        can_enlarge=points is not None and visible.player.estate.zoo.research >= points,
        explore_url=choice.instead(tab="explore"),
        tools=_tools(visible, explored=points is None),
        fog_url=choice.instead(fog=True),
    )


def counters() -> list[Counter]:
    def of_kind(kind: str) -> Callable[[VisibleSite], int]:
        return lambda place: place.site.kind == kind

    return [
        Counter("babies", _("Babies for sale"), "heart", lambda place: place.on_sale(babies=True)),
        Counter("adults", _("Animals for sale"), "coin", lambda place: place.on_sale(babies=False)),
        Counter(SiteKind.LAB, _("Labs"), "flask", of_kind(SiteKind.LAB)),
        Counter(SiteKind.ZOO, _("Zoos"), "paw", of_kind(SiteKind.ZOO)),
        Counter(SiteKind.CITY, _("Cities"), "people", of_kind(SiteKind.CITY)),
        Counter(SiteKind.ZONE, _("Expedition zones"), "flag", of_kind(SiteKind.ZONE)),
    ]


def _tools(visible: VisibleMap, explored: bool) -> Tools:
    choice, zoom = visible.choice, visible.zoom
    return Tools(
        visible.viewport.radius_km,
        closer_url=choice.but(zoom=zoom - 1) if zoom else "",
        wider_url=choice.but(zoom=zoom + 1),
        wider_is_locked=zoom == visible.level,
        is_widest=explored and zoom == visible.level,
        other_view_url=choice.but(heat=not choice.heat),
        legend=tuple(Swatch("", degrees(at), colour) for at, colour in HEAT if choice.heat),
    )


def _tiles(visible: VisibleMap) -> list[Tile]:
    player, content, estate = visible.player, visible.content, visible.player.estate

    def tile(kind: str, label: str, value: str, url: str) -> Tile:
        level = max(1, facilities.highest_level(estate, kind))
        return Tile(kind, label, value, url, art.building_portrait(content, kind, level))

    lodged = len(estate.animals_in(Whereabouts.RECEPTION))
    room = facilities.capacity(estate, content, Kind.RECEPTION)
    # The starter pair waits there whatever its size.
    guests = out_of(lodged, room) if lodged <= room else _("{number} waiting").format(number=lodged)
    stock = _("{number} in stock").format(number=figure(estate.zoo.food_stock))
    trucks = _("{number} free").format(number=lodging.idle_trucks(estate, content))
    if due := [t.arrives_at for t in visible.trucks if t.zoo_id == player.zoo.pk]:
        trucks = _("Back in {time}").format(time=real_time(max(1, min(due) - player.tick)))
    return [
        tile(Kind.RECEPTION, _("Reception"), guests, player.building_url(Kind.RECEPTION)),
        tile(Kind.FOOD, _("Food"), stock, visible.choice.instead(tab="food")),
        tile(Kind.TRUCK, _("Truck"), trucks, visible.choice.instead(tab="trucks")),
    ]
