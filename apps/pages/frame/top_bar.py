"""What surrounds every game screen: the top bar, the objective and the warnings."""

from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse

from apps.core.rules.numbers import clamp
from apps.pages.context import Action, PageContext
from apps.pages.frame.look import Look, look
from apps.pages.frame.newborn import Newborn, newborn
from apps.pages.frame.objectives import ObjectiveCard, current_objective
from apps.pages.frame.warnings import Alert, alerts
from apps.wording.formats import local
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
    objective: ObjectiveCard | None
    alerts: list[Alert]
    newborn: Newborn | None
    reopen: Action | None
    unread: int
    version: str
    poll_ms: int


def frame(player: PageContext) -> Frame:
    zoo, date = player.estate.zoo, player.sky.date
    return Frame(
        name=player.zoo.site.name,
        zoo=zoo,
        inside=sum(zoo.leaving),
        season=local(date.season.name),
        hour=date.hour,
        look=look(player),
        weather=player.sky.weather_at(player.zoo.site.spot),
        temperature=player.sky.temperature_at(player.zoo.site.spot),
        objective=current_objective(player),
        alerts=alerts(player),
        newborn=newborn(player),
        reopen=player.action(reverse("holiday"), on=0) if zoo.on_holiday else None,
        unread=player.inbox.unread,
        version=player.version,
        poll_ms=round(1000 * clamp(settings.TICK_SECONDS / _POLLS_A_TICK, 0.25, 5)),
    )
