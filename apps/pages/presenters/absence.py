"""“While you were away”."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from apps.game.queries.absences import absence_to_tell
from apps.game.rules.absences import Tally
from apps.game.wording import figure, money, real_time, say
from apps.pages.presenters.play import Action, Play
from apps.pages.presenters.warnings import threats_to
from apps.zoo.rules.messages import ZooEvent


@dataclass(frozen=True)
class Tiding:
    icon: str
    figure: str
    label: str
    tone: str = ""
    url: str = ""


@dataclass(frozen=True)
class Homecoming:
    length: str
    tidings: list[Tiding]
    losses: list[str]
    put_away: Action


def homecoming(play: Play) -> Homecoming | None:
    absence = absence_to_tell(play.zoo.pk, play.tick)
    if absence is None:
        return None
    length = _("{time}, with {holiday} on holiday") if absence.holiday_ticks else "{time}"
    return Homecoming(
        length.format(
            time=real_time(absence.change.tick), holiday=real_time(absence.holiday_ticks)
        ),
        [*_tidings(absence.change), _dangers(play)],
        [say(ZooEvent.DIED, animal, play.content) for animal in absence.dead],
        play.action(reverse("put_absence_away")),
    )


def _tidings(change: Tally) -> Iterator[Tiding]:
    """What did not happen is left out."""
    visitors = ngettext("from {count} visitor", "from {count} visitors", change.visitors)
    visitors = visitors.format(count=figure(change.visitors))
    yield Tiding("coin", money(change.takings), visitors, "gold", reverse("trends"))
    if count := change.births:
        yield Tiding(
            "heart", figure(count), npgettext("after a number", "birth", "births", count), "love"
        )
    if count := change.sales:
        sold = ngettext("sale, for {coins}", "sales, for {coins}", count)
        yield Tiding("gavel", figure(count), sold.format(coins=money(change.proceeds)))
    if count := change.deliveries:
        yield Tiding(
            "truck", figure(count), npgettext("after a number", "delivery", "deliveries", count)
        )
    if count := change.deaths:
        yield Tiding(
            "bad", figure(count), npgettext("after a number", "death", "deaths", count), "bad"
        )


def _dangers(play: Play) -> Tiding:
    threats = [found[0] for each in play.estate.animals if (found := threats_to(play, each))]
    if not threats:
        return Tiding("good", _("All is well"), _("no animal in danger"), "good")
    first = min(threats, key=lambda threat: threat.ticks_left)
    label = ngettext("animal needs you", "animals need you", len(threats))
    url = play.selection.instead(animal=first.animal.id)
    return Tiding("danger", figure(len(threats)), label, first.tone, url)
