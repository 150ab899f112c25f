"""“While you were away”."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from apps.pages.context import Action, PageContext
from apps.pages.frame.warnings import threats_to
from apps.stats.queries.absences import absence_to_tell
from apps.stats.rules.absences import Tally
from apps.wording.formats import figure, money, real_time
from apps.wording.messages import say
from apps.zoo.rules.messages import ZooEvent


@dataclass(frozen=True)
class SummaryLine:
    icon: str
    figure: str
    label: str
    tone: str = ""
    url: str = ""


@dataclass(frozen=True)
class AbsenceSummary:
    length: str
    lines: list[SummaryLine]
    losses: list[str]
    put_away: Action


def absence_summary(player: PageContext) -> AbsenceSummary | None:
    absence = absence_to_tell(player.zoo.pk, player.tick)
    if absence is None:
        return None
    length = _("{time}, with {holiday} on holiday") if absence.holiday_ticks else "{time}"
    return AbsenceSummary(
        length.format(
            time=real_time(absence.change.tick), holiday=real_time(absence.holiday_ticks)
        ),
        [*_lines(absence.change), _dangers(player)],
        [say(ZooEvent.DIED, animal, player.content) for animal in absence.dead],
        player.action(reverse("put_absence_away")),
    )


def _lines(change: Tally) -> Iterator[SummaryLine]:
    """What did not happen is left out."""
    visitors = ngettext("from {count} visitor", "from {count} visitors", change.visitors)
    visitors = visitors.format(count=figure(change.visitors))
    yield SummaryLine("coin", money(change.takings), visitors, "gold", reverse("trends"))
    if count := change.births:
        yield SummaryLine(
            "heart", figure(count), npgettext("after a number", "birth", "births", count), "love"
        )
    if count := change.sales:
        sold = ngettext("sale, for {coins}", "sales, for {coins}", count)
        yield SummaryLine("gavel", figure(count), sold.format(coins=money(change.proceeds)))
    if count := change.deliveries:
        yield SummaryLine(
            "truck", figure(count), npgettext("after a number", "delivery", "deliveries", count)
        )
    if count := change.deaths:
        yield SummaryLine(
            "bad", figure(count), npgettext("after a number", "death", "deaths", count), "bad"
        )


def _dangers(player: PageContext) -> SummaryLine:
    threats = [found[0] for each in player.estate.animals if (found := threats_to(player, each))]
    if not threats:
        return SummaryLine("good", _("All is well"), _("no animal in danger"), "good")
    first = min(threats, key=lambda threat: threat.ticks_left)
    label = ngettext("animal needs you", "animals need you", len(threats))
    url = player.selection.instead(animal=first.animal.id)
    return SummaryLine("danger", figure(len(threats)), label, first.tone, url)
