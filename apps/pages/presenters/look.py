"""How a screen is dressed: the release's colours, the player's avatar, the hour and the season."""

from dataclasses import dataclass

from apps.game.rules.avatars import avatar_sprite
from apps.pages.presenters import art
from apps.pages.presenters.palette import palette_of
from apps.pages.presenters.play import Play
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


def look(play: Play) -> Look:
    content = play.content
    return Look(
        palette_of(content).url,
        content.one(Theme).bar,
        art.portrait(content, avatar_sprite(content, play.zoo.avatar), art.FACING_US),
        play.sky.date.season.key,
        _daylight(play),
    )


def _daylight(play: Play) -> str:
    hour, tuning = play.sky.date.hour, play.content.one(WorldTuning)
    if play.sky.is_night:
        return "night"
    if hour < tuning.dawn + _TWILIGHT_HOURS:
        return "dawn"
    return "day" if hour < tuning.dusk - _TWILIGHT_HOURS else "dusk"
