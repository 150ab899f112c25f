"""How a screen is dressed: the release's colours, the player's avatar, the hour and the season."""

from dataclasses import dataclass

from apps.equipment.rules.avatars import avatar_sprite
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.frame.palette import palette_of
from apps.sprites.rules.theme import Theme
from apps.world.rules.content import WorldTuning

_TWILIGHT_HOURS = 2


@dataclass(frozen=True)
class Look:
    palette_url: str
    bar_colour: str
    avatar: art.Portrait
    season: str
    daylight: str


def look(player: PageContext) -> Look:
    content = player.content
    return Look(
        palette_of(content).url,
        content.one(Theme).bar,
        art.portrait(content, avatar_sprite(content, player.zoo.avatar), art.FACING_US),
        player.sky.date.season.key,
        _daylight(player),
    )


def _daylight(player: PageContext) -> str:
    hour, tuning = player.sky.date.hour, player.content.one(WorldTuning)
    if player.sky.is_night:
        return "night"
    if hour < tuning.dawn + _TWILIGHT_HOURS:
        return "dawn"
    return "day" if hour < tuning.dusk - _TWILIGHT_HOURS else "dusk"
