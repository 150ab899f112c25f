"""What surrounds every game screen: the top bar, the objective and the warnings."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.numbers import clamp
from apps.game.queries.objectives import next_step
from apps.game.rules.objectives import Goal
from apps.game.wording import local
from apps.pages.presenters.look import Look, look
from apps.pages.presenters.parts import Link
from apps.pages.presenters.play import Action, Play
from apps.pages.presenters.warnings import Alert, alerts
from apps.world.rules.content import Weather
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import Source, Whereabouts, ZooState

_POLLS_A_TICK = 5


@dataclass(frozen=True)
class Quest:
    name: str
    description: str
    progress: int
    target: int
    reward: int
    claim: Action | None
    where: Link | None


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
        quest=_quest(play),
        alerts=alerts(play),
        reopen=play.action(reverse("holiday"), on=0) if zoo.on_holiday else None,
        version=play.version,
        poll_ms=round(1000 * clamp(settings.TICK_SECONDS / _POLLS_A_TICK, 0.25, 5)),
    )


def _quest(play: Play) -> Quest | None:
    step = next_step(play.estate, play.content)
    if step is None:
        return None
    objective = step.objective
    return Quest(
        local(objective.name),
        local(objective.description),
        step.progress,
        objective.target,
        objective.reward,
        claim=play.action(reverse("claim"), key=objective.key) if step.met else None,
        where=next(_ways_to(play, objective.goal), None),
    )


def _ways_to(play: Play, goal: str) -> Iterator[Link]:
    """Where a goal is worked on, best first."""
    estate, chosen = play.estate, play.selection
    if goal in (Goal.VISITORS_ADMITTED, Goal.UPGRADES):
        yield Link(_("See the ticket office"), play.building_url(Kind.TICKET_OFFICE))
    if goal == Goal.RESEARCH_LEVEL:
        yield Link(_("See the research centre"), play.building_url(Kind.RESEARCH))
    if goal == Goal.BIRTHS:
        for animal in sorted(estate.placed, key=lambda each: not estate.pair_of(each)):
            yield Link(_("See {name}").format(name=animal.name), chosen.instead(animal=animal.id))
    shown = {animal.species for animal in estate.placed}
    for animal in sorted(estate.animals, key=lambda each: not each.ready):
        useless = (goal == Goal.LAB_ANIMALS_PLACED and animal.source != Source.LAB) or (
            goal == Goal.SPECIES_SHOWN and animal.species in shown
        )
        if animal.state != Whereabouts.PLACED and not useless:
            label = _("Place {name}") if animal.ready else _("See {name}")
            url = chosen.instead(animal=animal.id, move=animal.ready)
            yield Link(label.format(name=animal.name), url)
    yield Link(_("Visit the labs"), reverse("labs"))
