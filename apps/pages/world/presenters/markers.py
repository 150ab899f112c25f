"""The sites on the map."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _

from apps.cities.rules import towns
from apps.core.rules.randomness import seeded
from apps.pages.drawing import art
from apps.pages.parts import degrees
from apps.pages.world.presenters.keepers import keeper_of
from apps.pages.world.presenters.sheets import has_lamps, site_portrait
from apps.pages.world.presenters.viewport import spread
from apps.pages.world.presenters.visible_map import VisibleMap, VisibleSite
from apps.sprites.rules.boxes import DIRECTIONS
from apps.sprites.rules.drawing import Point
from apps.trade.rules.content import LabKind
from apps.wording.formats import cached_by_language, figure, local
from apps.world.rules.content import MapTuning, SiteKind
from apps.world.rules.geometry import Spot
from apps.world.rules.terrain import Ground, ground_at
from apps.world.rules.view import view_km
from apps.zoo.rules.visitors import has_halo

Figures = tuple[tuple[str, str], ...]

_GAP = 88
# Further out, pins are too small and too many for faces.
_LAST_ZOOM_WITH_FACES = 2
_CITY_SCALES = (0.76, 0.86, 0.96)
_ICONS: dict[str, str] = {
    SiteKind.CITY: "people",
    SiteKind.LAB: "flask",
    SiteKind.ZOO: "paw",
    SiteKind.ZONE: "flag",
}


class Marker(NamedTuple):
    """`figures` go under its name, each after an icon. `looks` are CSS classes.

    A `keeper` takes the icon's place on the pin.
    """

    place: VisibleSite
    at: Point
    scale: float
    href: str
    portrait: art.Portrait
    icon: str
    keeper: art.Portrait | None
    summary: str
    figures: Figures
    looks: list[str]
    url: str
    selected: bool

    @property
    def classes(self) -> str:
        return "is-" + " is-".join(self.looks)

    @property
    def transform(self) -> str:
        return "translate({} {}) scale({})".format(*self.at, self.scale)

    @property
    def pin_y(self) -> float:
        """The top of its sprite."""
        return round(float(self.portrait.view_box.split()[1]) + 12)


def markers(visible: VisibleMap) -> list[Marker]:
    """In the order of `visible.places`, then any bones."""
    places, shrink = visible.places + visible.bones, shrinkage(visible)
    points = spread([visible.viewport.point(place.site.spot) for place in places], _GAP * shrink)
    return [_marker(visible, place, at, shrink) for place, at in zip(places, points, strict=True)]


def listed(visible: VisibleMap, place: VisibleSite) -> Marker:
    """For the list of sites, which reaches beyond the present zoom."""
    return _marker(visible, place, visible.viewport.point(place.site.spot), shrinkage(visible))


def shrinkage(visible: VisibleMap) -> float:
    return view_km(visible.content, 0) / visible.viewport.radius_km


def _marker(visible: VisibleMap, place: VisibleSite, at: Point, shrink: float) -> Marker:
    content, site = visible.content, place.site
    is_home = visible.is_home(place)
    key, summary, figures = _described(visible, place)
    if visible.choice.heat and site.kind != SiteKind.GRAVEYARD:
        warmth = degrees(_temperature(visible, place))
        summary, figures = f"{warmth} · {summary}", (("thermometer", warmth),)
    direction, afloat = _setting(visible.player.seed, site.spot)
    lit = visible.player.sky.is_night and has_lamps(content, key)
    has_face = site.kind == SiteKind.ZOO and (
        visible.zoom <= _LAST_ZOOM_WITH_FACES or is_home or place is visible.chosen
    )
    scale = 1.15 if is_home else 0.86 if site.kind == SiteKind.ZOO else 0.76
    if site.kind == SiteKind.GRAVEYARD:
        # Its sprite lies flat and has no pin.
        scale = 1.15
    if place.town:
        scale = _CITY_SCALES[towns.size_of(content, place.town)]
    in_view = place.km <= visible.viewport.radius_km
    zoom = visible.zoom if in_view else visible.zoom_showing(place, visible.zoom)
    portrait = site_portrait(content, key, direction, False)
    return Marker(
        place,
        at,
        round(scale * shrink**0.8, 2),
        (site_portrait(content, key, direction, True) if lit else portrait).href,
        portrait,
        _ICONS.get(site.kind, ""),
        keeper_of(visible, site) if has_face else None,
        summary,
        figures,
        _looks(visible, place, is_home, afloat, lit),
        url=visible.choice.instead(zoom=zoom, site=site.pk),
        selected=place is visible.chosen,
    )


def _temperature(visible: VisibleMap, place: VisibleSite) -> float:
    sky = visible.player.sky
    if place.town:
        return towns.temperature_of(sky, place.town)
    return sky.temperature_at(place.site.spot)


@lru_cache(maxsize=4096)
def _setting(seed: int, spot: Spot) -> tuple[int, bool]:
    """Which way a site faces, if its sprite turns, and whether it is on water."""
    direction = seeded(seed, "facing", *map(round, spot)).choice(DIRECTIONS)
    return direction, ground_at(seed, spot) == Ground.WATER


def _described(visible: VisibleMap, place: VisibleSite) -> tuple[str, str, Figures]:
    """Its sprite, its summary and its figures."""
    content, site = visible.content, place.site
    if town := place.town:
        sprite = towns.sprite_of(visible.player.next_sky, town)
        if town.ruined:
            return sprite, _("Ruins"), (("danger", _("Ruins")),)
        return sprite, *_of_a_town(round(town.population), round(town.stated_maximum))
    if site.kind == SiteKind.LAB:
        kind = content.get(LabKind, site.lab.kind)
        return kind.sprite, local(kind.name), ()
    if site.kind == SiteKind.ZONE:
        area = visible.area_at(site)
        difficulty = local(area.difficulty.name)
        return area.kind.sprite, f"{local(area.kind.name)} · {difficulty}", (("flag", difficulty),)
    if site.kind == SiteKind.ZOO:
        scores = round(site.zoo.attractiveness), round(site.zoo.reproduction_score)
        return content.one(MapTuning).zoo_sprite, *_of_a_zoo(*scores)
    return content.one(MapTuning).graveyard_sprite, "", ()


@cached_by_language(maxsize=4096)
def _of_a_town(population: int, visitors: int) -> tuple[str, Figures]:
    summary = _("Population {population}, up to {visitors} visitors a game hour").format(
        population=figure(population), visitors=figure(visitors)
    )
    return summary, (("people", figure(visitors)),)


@cached_by_language(maxsize=4096)
def _of_a_zoo(attractiveness: int, score: int) -> tuple[str, Figures]:
    summary = _("Attractiveness {attractiveness}, reproduction score {score}").format(
        attractiveness=figure(attractiveness), score=figure(score)
    )
    return summary, (("star", figure(attractiveness)), ("heart", figure(score)))


def _looks(
    visible: VisibleMap, place: VisibleSite, is_home: bool, afloat: bool, lit: bool
) -> list[str]:
    site, town = place.site, place.town
    living = town is not None and not town.ruined
    looks = {
        "bones" if site.kind == SiteKind.GRAVEYARD else site.kind: True,
        "home": is_home,
        "halo": site.kind == SiteKind.ZOO and is_radiant(visible, place),
        "smoking": living,
        "farming": living and not afloat,
        "island": afloat and site.kind != SiteKind.GRAVEYARD,
        "festive": town and town.event and town.event.fireworks,
        "troubled": town and town.event and town.event.is_bad_news,
        "lit": lit,
    }
    return [look for look, applies in looks.items() if applies]


def is_radiant(visible: VisibleMap, place: VisibleSite) -> bool:
    zoo, seasons_gone = place.site.zoo, visible.player.sky.date.seasons_gone
    admitted = zoo.admitted_this_season, zoo.admitted_last_season
    return has_halo(visible.content, seasons_gone, zoo.season, *admitted)
