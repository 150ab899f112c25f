"""What needs the player's attention."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.game.remedies import remedy_for
from apps.game.wording import local, money, real_time
from apps.pages.presenters import remedies
from apps.pages.presenters.market.cards import awaits_my_answer, time_to_answer
from apps.pages.presenters.parts import Link
from apps.pages.presenters.play import Action, Play
from apps.zoo.rules.absence import ticks_to_live
from apps.zoo.rules.content import Danger, Kind
from apps.zoo.rules.state import AnimalState, Whereabouts


@dataclass(frozen=True)
class Threat:
    animal: AnimalState
    cause: str
    remedy: str
    ticks_left: int
    tone: str
    play: Play
    key: str

    # Worked out on demand: every screen lists all threats, and few show their buttons.
    @cached_property
    def feed(self) -> Action | None:
        return remedies.meal_for(self.play, self.animal, self.key)

    @cached_property
    def links(self) -> list[Link]:
        return [] if self.feed else remedies.links_for(self.play, self.key)


@dataclass(frozen=True)
class Alert:
    title: str
    detail: str
    url: str
    tone: str = "poor"
    icon: str = "danger"


def threats_to(play: Play, animal: AnimalState) -> list[Threat]:
    found = []
    # An animal that only waits to be placed is good news first.
    tone = "poor" if animal.ready else "bad"
    for left, cause in ticks_to_live(play.estate.zoo, play.content, animal):
        name = local(play.content.get(Danger, cause).name)
        remedy = remedy_for(play.estate, play.content, animal, cause)
        found.append(Threat(animal, name, remedy, left, tone, play, cause))
    return found


def alerts(play: Play) -> list[Alert]:
    """The most urgent first, and one for all the animals that share a danger and its remedy."""
    estate, by_cause = play.estate, defaultdict(list)
    threats = [threat for animal in estate.animals for threat in threats_to(play, animal)]
    for threat in sorted(threats, key=lambda threat: (threat.tone != "bad", threat.ticks_left)):
        by_cause[threat.cause, threat.remedy].append(threat)
    found = [_shared_danger(play, group) for group in by_cause.values()]
    if any(pair.expecting and not pair.paused for pair in estate.pairs):
        remedy = _("Place a grown baby, or upgrade the nursery.")
        found.append(Alert(_("A birth waits for room"), remedy, play.building_url(Kind.NURSERY)))
    for animal in estate.animals_in(Whereabouts.WAITING):
        title = _("{name} waits in the truck").format(name=animal.name)
        lodge = Kind.NURSERY if animal.baby else Kind.RECEPTION
        found.append(Alert(title, _("Make room for it, or upgrade."), play.building_url(lodge)))
    for animal in estate.animals_in(Whereabouts.WON):
        title = _("{name} waits for a truck").format(name=animal.name)
        remedy = _("It is in safe hands. Your next free truck will fetch it.")
        found.append(Alert(title, remedy, play.building_url(Kind.TRUCK)))
    return sorted([*_answers_awaited(play), *found], key=lambda alert: alert.tone != "bad")


def _answers_awaited(play: Play) -> list[Alert]:
    return [
        Alert(
            _("{price} is offered for {name}").format(price=money(lot.price), name=lot.animal.name),
            _("Accept or refuse within {time}.").format(time=time_to_answer(play, lot)),
            reverse("lot", args=[lot.pk]),
            icon="gavel",
        )
        for lot in play.lots.values()
        if awaits_my_answer(play, lot)
    ]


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
