"""What lies over the map: the tiles, the counters and the zoom."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.game.wording import figure, real_time
from apps.pages.presenters import art
from apps.pages.presenters.parts import Swatch, degrees, out_of
from apps.pages.presenters.world.atlas import Atlas, Place
from apps.pages.rules.blending import HEAT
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
    count_at: Callable[[Place], int]


@dataclass(frozen=True)
class Dashboard:
    tiles: list[Tile]
    counters: list[tuple[Counter, int, str]]
    enlargement_points: int | None
    research: int
    explore_url: str
    radius_km: float
    closer_url: str
    wider_url: str
    wider_is_locked: bool
    other_view_url: str
    legend: list[Swatch]
    fog_url: str


def dashboard(atlas: Atlas) -> Dashboard:
    choice = atlas.choice
    return Dashboard(
        _tiles(atlas),
        counters=[
            (
                each,
                sum(map(each.count_at, atlas.places)),
                choice.instead(tab="sites", kind=each.key),
            )
            for each in counters()
            if each.key != SiteKind.ZONE
        ],
        enlargement_points=view.next_step_price(atlas.content, atlas.level),
        research=atlas.play.estate.zoo.research,
        explore_url=choice.instead(tab="explore"),
        radius_km=atlas.lens.radius_km,
        closer_url=choice.but(zoom=max(0, atlas.zoom - 1)),
        wider_url=choice.but(zoom=atlas.zoom + 1),
        wider_is_locked=atlas.zoom == atlas.level,
        other_view_url=choice.but(heat=not choice.heat),
        legend=[Swatch("", degrees(at), colour) for at, colour in HEAT] if choice.heat else [],
        fog_url=choice.instead(fog=True),
    )


def counters() -> list[Counter]:
    def of_kind(kind: str) -> Callable[[Place], int]:
        return lambda place: place.site.kind == kind

    return [
        Counter("babies", _("Babies for sale"), "heart", lambda place: place.on_sale(babies=True)),
        Counter("adults", _("Animals for sale"), "coin", lambda place: place.on_sale(babies=False)),
        Counter(SiteKind.LAB, _("Labs"), "flask", of_kind(SiteKind.LAB)),
        Counter(SiteKind.ZOO, _("Zoos"), "paw", of_kind(SiteKind.ZOO)),
        Counter(SiteKind.CITY, _("Cities"), "people", of_kind(SiteKind.CITY)),
        Counter(SiteKind.ZONE, _("Expedition zones"), "flag", of_kind(SiteKind.ZONE)),
    ]


def _tiles(atlas: Atlas) -> list[Tile]:
    play, content, estate = atlas.play, atlas.content, atlas.play.estate

    def tile(kind: str, label: str, value: str, url: str) -> Tile:
        level = max(1, facilities.highest_level(estate, kind))
        return Tile(kind, label, value, url, art.building_portrait(content, kind, level))

    lodged = len(estate.animals_in(Whereabouts.RECEPTION))
    room = facilities.capacity(estate, content, Kind.RECEPTION)
    # The starter pair waits there whatever its size.
    guests = out_of(lodged, room) if lodged <= room else _("{number} waiting").format(number=lodged)
    stock = _("{number} in stock").format(number=figure(estate.zoo.food_stock))
    trucks = _("{number} free").format(number=lodging.idle_trucks(estate, content))
    if due := [t.arrives_at for t in atlas.trucks if t.zoo_id == play.zoo.pk]:
        trucks = _("Back in {time}").format(time=real_time(max(1, min(due) - play.tick)))
    return [
        tile(Kind.RECEPTION, _("Reception"), guests, play.building_url(Kind.RECEPTION)),
        tile(Kind.FOOD, _("Food"), stock, atlas.choice.instead(tab="food")),
        tile(Kind.TRUCK, _("Truck"), trucks, atlas.choice.instead(tab="trucks")),
    ]
