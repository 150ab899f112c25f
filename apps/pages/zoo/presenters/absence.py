"""“While you were away”."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.frame.warnings import threats_to
from apps.pages.genes import Genes, looks
from apps.pages.zoo.presenters.bloodline.keeping import page_url
from apps.stats.queries.absences import absence_to_tell
from apps.stats.rules.absences import Absence, Tally
from apps.wording.formats import figure, local, money, real_time
from apps.wording.messages import say
from apps.zoo.queries import journal_of
from apps.zoo.rules.content import Species
from apps.zoo.rules.messages import NOTABLE_BIRTHS, ZooEvent

_BIRTHS_READ, _BIRTHS_SHOWN = 50, 3


@dataclass(frozen=True)
class SummaryLine:
    icon: str
    figure: str
    label: str
    tone: str = ""
    url: str = ""


@dataclass(frozen=True)
class NotableBirth:
    """One that has left the zoo has no `url`."""

    title: str
    portrait: art.Portrait
    genes: Genes
    url: str


@dataclass(frozen=True)
class AbsenceSummary:
    length: str
    notable: list[NotableBirth]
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
        _notable_births(player, absence) if absence.change.births else [],
        [*_lines(absence.change), _dangers(player)],
        [say(ZooEvent.DIED, animal, player.content) for animal in absence.dead],
        player.action(reverse("put_absence_away")),
    )


def _notable_births(player: PageContext, absence: Absence) -> list[NotableBirth]:
    """The journal may have forgotten one, and the zoo may have sold one: both are asked."""
    content, animals = player.content, player.estate.animals
    entries = journal_of(player.zoo.pk).filter(
        code__in=[birth.name for birth in NOTABLE_BIRTHS],
        tick__gt=absence.until - absence.change.tick,
        tick__lte=absence.until,
    )
    born = {entry.params["tag"]: entry.params for entry in entries[:_BIRTHS_READ]}
    since = player.estate.zoo.clock - (player.tick - absence.until) - absence.change.clock
    kept = [each for each in animals if each.tag in born or (each.unmet and each.since > since)]
    kept.sort(key=lambda each: (not each.novel, not each.unmet, -each.stars))
    gone = [born[tag] for tag in born if tag not in {each.tag for each in kept}]

    def told(name: str, species: str, coat: str, stars: int, url: str = "") -> NotableBirth:
        kind = local(content.get(Species, species).name)
        return NotableBirth(
            _("{name} ({species})").format(name=name, species=kind),
            art.species_portrait(content, species, coat=coat),
            looks(content, coat, stars),
            url,
        )

    return [
        *(told(each.name, each.species, each.coat, each.stars, page_url(each)) for each in kept),
        *(told(each["name"], each["species"], each["coat"], each["stars"]) for each in gone),
    ][:_BIRTHS_SHOWN]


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
