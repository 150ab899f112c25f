"""What needs the player's attention."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.pages.context import Action, PageContext
from apps.pages.frame import remedies
from apps.pages.market.presenters.cards import awaits_my_answer, time_to_answer
from apps.pages.parts import Link
from apps.wording.formats import local, money, real_time
from apps.zoo.rules.absence import ticks_to_live
from apps.zoo.rules.content import Danger, Kind
from apps.zoo.rules.state import AnimalState, Whereabouts
from apps.zoo.wording import remedy_for


@dataclass(frozen=True)
class Threat:
    animal: AnimalState
    cause: str
    remedy: str
    ticks_left: int
    tone: str
    player: PageContext
    key: str

    # Worked out on demand: every screen lists all threats, and few show their buttons.
    @cached_property
    def feed(self) -> Action | None:
        return remedies.meal_for(self.player, self.animal, self.key)

    @cached_property
    def links(self) -> list[Link]:
        return [] if self.feed else remedies.links_for(self.player, self.key)


@dataclass(frozen=True)
class Alert:
    title: str
    detail: str
    url: str
    tone: str = "poor"
    icon: str = "danger"


def threats_to(player: PageContext, animal: AnimalState) -> list[Threat]:
    found = []
    # An animal that only waits to be placed is good news first.
    tone = "poor" if animal.ready else "bad"
    for left, cause in ticks_to_live(player.estate.zoo, player.content, animal):
        name = local(player.content.get(Danger, cause).name)
        remedy = remedy_for(player.estate, player.content, animal, cause)
        found.append(Threat(animal, name, remedy, left, tone, player, cause))
    return found


def alerts(player: PageContext) -> list[Alert]:
    """The most urgent first, and one for all the animals that share a danger and its remedy."""
    estate, by_cause = player.estate, defaultdict(list)
    threats = [threat for animal in estate.animals for threat in threats_to(player, animal)]
    for threat in sorted(threats, key=lambda threat: (threat.tone != "bad", threat.ticks_left)):
        by_cause[threat.cause, threat.remedy].append(threat)
    found = [_shared_danger(player, group) for group in by_cause.values()]
    if any(pair.expecting and not pair.paused for pair in estate.pairs):
        remedy = _("Place a grown baby, or upgrade the nursery.")
        found.append(Alert(_("A birth waits for room"), remedy, player.building_url(Kind.NURSERY)))
    for animal in estate.animals_in(Whereabouts.WAITING):
        title = _("{name} waits in the truck").format(name=animal.name)
        lodge = Kind.NURSERY if animal.baby else Kind.RECEPTION
        found.append(Alert(title, _("Make room for it, or upgrade."), player.building_url(lodge)))
    for animal in estate.animals_in(Whereabouts.WON):
        title = _("{name} waits for a truck").format(name=animal.name)
        remedy = _("It is in safe hands. Your next free truck will fetch it.")
        found.append(Alert(title, remedy, player.building_url(Kind.TRUCK)))
    return sorted([*_answers_awaited(player), *found], key=lambda alert: alert.tone != "bad")


def _answers_awaited(player: PageContext) -> list[Alert]:
    return [
        Alert(
            _("{price} is offered for {name}").format(price=money(lot.price), name=lot.animal.name),
            _("Accept or refuse within {time}.").format(time=time_to_answer(player, lot)),
            reverse("lot", args=[lot.pk]),
            icon="gavel",
        )
        for lot in player.lots.values()
        if awaits_my_answer(player, lot)
    ]


def _shared_danger(player: PageContext, threats: list[Threat]) -> Alert:
    first, others = threats[0], len(threats) - 1
    title = (
        ngettext("{name} and {count} other: {cause}", "{name} and {count} others: {cause}", others)
        if others
        else _("{name}: {cause}")
    )
    return Alert(
        title.format(name=first.animal.name, count=others, cause=first.cause),
        _("{time} left. {remedy}").format(time=real_time(first.ticks_left), remedy=first.remedy),
        player.selection.instead(animal=first.animal.id),
        first.tone,
    )
