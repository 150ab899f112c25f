"""What surrounds every game screen: the top bar, the objective and the warnings."""

from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse

from apps.core.rules.numbers import clamp
from apps.game.wording import local
from apps.pages.presenters.look import Look, look
from apps.pages.presenters.play import Action, Play
from apps.pages.presenters.quest import Quest, quest
from apps.pages.presenters.warnings import Alert, alerts
from apps.world.rules.content import Weather
from apps.zoo.rules.state import ZooState

_POLLS_A_TICK = 5


@dataclass(frozen=True)
class Frame:
    name: str
    zoo: ZooState
    inside: int
    season: str
    hour: int
    look: Look
    weather: Weather
    temperature: float
    quest: Quest | None
    alerts: list[Alert]
    reopen: Action | None
    version: str
    poll_ms: int


def frame(play: Play) -> Frame:
    zoo, date = play.estate.zoo, play.sky.date
    return Frame(
        name=play.zoo.site.name,
        zoo=zoo,
        inside=sum(zoo.leaving),
        season=local(date.season.name),
        hour=date.hour,
        look=look(play),
        weather=play.sky.weather_at(play.zoo.site.spot),
        temperature=play.sky.temperature_at(play.zoo.site.spot),
        quest=quest(play),
        alerts=alerts(play),
        reopen=play.action(reverse("holiday"), on=0) if zoo.on_holiday else None,
        version=play.version,
        poll_ms=round(1000 * clamp(settings.TICK_SECONDS / _POLLS_A_TICK, 0.25, 5)),
    )
