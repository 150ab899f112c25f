"""What needs the player's attention."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.game.wording import local, real_time
from apps.pages.presenters.play import Play
from apps.zoo.rules.absence import deadline_on_return
from apps.zoo.rules.content import Danger, Kind
from apps.zoo.rules.state import AnimalState, Whereabouts


@dataclass(frozen=True)
class Threat:
    animal: AnimalState
    cause: str
    remedy: str
    ticks_left: int
    tone: str


@dataclass(frozen=True)
class Alert:
    title: str
    detail: str
    url: str
    tone: str = "poor"


def threats_to(play: Play, animal: AnimalState) -> list[Threat]:
    zoo, found = play.estate.zoo, []
    # An animal that only waits to be placed is good news first.
    tone = "poor" if animal.ready else "bad"
    for cause in animal.dangers:
        danger = play.content.get(Danger, cause)
        left = deadline_on_return(zoo, play.content, animal, cause) - zoo.clock
        found.append(Threat(animal, local(danger.name), local(danger.remedy), left, tone))
    return sorted(found, key=lambda threat: threat.ticks_left)


def alerts(play: Play) -> list[Alert]:
    """The most urgent first, and one for all the animals that share a danger."""
    estate, by_cause = play.estate, defaultdict(list)
    threats = [threat for animal in estate.animals for threat in threats_to(play, animal)]
    for threat in sorted(threats, key=lambda threat: (threat.tone != "bad", threat.ticks_left)):
        by_cause[threat.cause].append(threat)
    found = [_shared_danger(play, group) for group in by_cause.values()]
    if any(pair.expecting for pair in estate.pairs):
        remedy = _("Place a grown baby, or upgrade the nursery.")
        found.append(Alert(_("A birth waits for room"), remedy, play.building_url(Kind.NURSERY)))
    for animal in estate.animals_in(Whereabouts.WAITING):
        title = _("{name} waits in the truck").format(name=animal.name)
        lodge = Kind.NURSERY if animal.baby else Kind.RECEPTION
        found.append(Alert(title, _("Make room for it, or upgrade."), play.building_url(lodge)))
    for animal in estate.animals_in(Whereabouts.FOR_SALE):
        title = _("{name} is in a sale slot").format(name=animal.name)
        url = play.selection.instead(animal=animal.id)
        found.append(Alert(title, _("Take it back, or sell it."), url))
    return found


def _shared_danger(play: Play, threats: list[Threat]) -> Alert:
    first, others = threats[0], len(threats) - 1
    title = (
        ngettext("{name} and {count} other: {cause}", "{name} and {count} others: {cause}", others)
        if others
        else _("{name}: {cause}")
    )
    return Alert(
        title.format(name=first.animal.name, count=others, cause=first.cause),
        _("{time} left. {remedy}").format(time=real_time(first.ticks_left), remedy=first.remedy),
        play.selection.instead(animal=first.animal.id),
        first.tone,
    )
