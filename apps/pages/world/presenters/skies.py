"""Regional weather and jams: what is drawn, and what is announced."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.pages.parts import times
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.sprites.rules.drawing import Point
from apps.trade.rules.content import TradeTuning
from apps.wording.formats import local
from apps.wording.messages import say
from apps.world.rules.geometry import distance_km
from apps.world.rules.weather import bearing


@dataclass(frozen=True)
class Region:
    at: Point
    look: str
    jammed: bool


@dataclass(frozen=True)
class Bulletin:
    code: str
    icon: str
    text: str
    detail: str


def regions(visible: VisibleMap) -> list[Region]:
    sky, viewport = visible.player.sky, visible.viewport
    return [
        Region((round(x), round(y)), sky.weather_at(middle).look, sky.is_jammed(middle))
        for middle in map(sky.middle_of, sky.areas_within(viewport.centre, viewport.radius_km))
        for x, y in [viewport.point(middle)]
    ]


def bulletins(visible: VisibleMap) -> list[Bulletin]:
    """Weather first, and in each direction only the nearest of each kind."""
    sky, viewport = visible.player.sky, visible.viewport
    middles = map(sky.middle_of, sky.areas_within(viewport.centre, viewport.radius_km))
    storms: dict[str, Bulletin] = {}
    jams: dict[str, Bulletin] = {}
    for middle in sorted(middles, key=lambda spot: distance_km(viewport.centre, spot)):
        where, weather = say(bearing(viewport.centre, middle)), sky.weather_at(middle)
        if weather.notable:
            text = _("A weather event is affecting the {bearing} region.").format(bearing=where)
            detail = _("{weather}: visitors {visitors}, truck speed {speed}.").format(
                weather=local(weather.name),
                visitors=times(weather.visitors),
                speed=times(weather.truck_speed),
            )
            storms.setdefault(where, Bulletin("MAP_EVENT", weather.look, text, detail))
        if sky.is_jammed(middle):
            text = _("A traffic jam is slowing the {bearing} region.").format(bearing=where)
            speed = times(visible.content.one(TradeTuning).jam_speed)
            detail = _("Truck speed {speed}.").format(speed=speed)
            jams.setdefault(where, Bulletin("TRAFFIC_JAM", "jam", text, detail))
    return [*storms.values(), *jams.values()]
