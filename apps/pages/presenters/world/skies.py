"""Regional weather and jams: what is drawn, and what is announced."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.game.wording import local, say
from apps.pages.presenters.parts import times
from apps.pages.presenters.world.atlas import Atlas
from apps.sprites.rules.drawing import Point
from apps.trade.rules.content import TradeTuning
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


def regions(atlas: Atlas) -> list[Region]:
    sky, lens = atlas.play.sky, atlas.lens
    return [
        Region((round(x), round(y)), sky.weather_at(middle).look, sky.is_jammed(middle))
        for middle in map(sky.middle_of, sky.areas_within(lens.centre, lens.radius_km))
        for x, y in [lens.point(middle)]
    ]


def bulletins(atlas: Atlas) -> list[Bulletin]:
    """Weather first, and in each direction only the nearest of each kind."""
    sky, lens = atlas.play.sky, atlas.lens
    middles = map(sky.middle_of, sky.areas_within(lens.centre, lens.radius_km))
    storms: dict[str, Bulletin] = {}
    jams: dict[str, Bulletin] = {}
    for middle in sorted(middles, key=lambda spot: distance_km(lens.centre, spot)):
        where, weather = say(bearing(lens.centre, middle)), sky.weather_at(middle)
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
            speed = times(atlas.content.one(TradeTuning).jam_speed)
            detail = _("Truck speed {speed}.").format(speed=speed)
            jams.setdefault(where, Bulletin("TRAFFIC_JAM", "jam", text, detail))
    return [*storms.values(), *jams.values()]
