from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.world.rules.content import SEASONS, Season, WorldTuning

TICKS_A_DAY = 24
# A new world opens in daylight.
FIRST_HOUR = 9


@dataclass(frozen=True, slots=True)
class Date:
    day: int
    hour: int
    season: Season
    seasons_gone: int
    day_of_season: int


def date_at(content: Catalogue, tick: int) -> Date:
    """Days count from 0."""
    day, hour = divmod(tick + FIRST_HOUR, TICKS_A_DAY)
    seasons_gone, day_of_season = divmod(day, content.one(WorldTuning).season_days)
    season = content.get(Season, SEASONS[seasons_gone % len(SEASONS)])
    return Date(day, hour, season, seasons_gone, day_of_season)
