"""What a designer is told before content goes live."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.content.admin.links import list_url, url_of
from apps.content.queries import Draft, live_content, live_tables
from apps.content.registry import content_models
from apps.content.rules.packs import Tables
from apps.content.rules.problems import Problem
from apps.content.validation import describe, problems_in
from apps.studio.agenda import clash_in_words, clashes_ahead
from apps.studio.earnings import Earnings, Shift, earnings_under
from apps.studio.impact import Impact, impact_of
from apps.studio.models import ScheduledRelease
from apps.studio.period_warnings import period_warnings
from apps.studio.rules.draft_warnings import warnings_in
from apps.wording.formats import figure, local, money, percent
from apps.zoo.rules.content import Danger, Species


class Linked(NamedTuple):
    sentence: str
    url: str


@dataclass(frozen=True)
class Review:
    """Errors block. Warnings and impact can only be worked out once there are none."""

    tables: Tables
    errors: list[Linked]
    new_warnings: list[Linked]
    old_warnings: list[Linked]
    impact: Impact

    @property
    def dangers(self) -> list[str]:
        """Each species and cause, as a word that a form can send back."""
        return sorted(f"{species}/{cause}" for species, cause in self.impact.causes)

    @property
    def endangered(self) -> list[tuple[str, str, int]]:
        content = live_content()
        return [
            (
                local(content.get(Species, species).name),
                local(content.get(Danger, cause).name),
                count,
            )
            for (species, cause), count in self.impact.causes.most_common()
        ]

    @cached_property
    def blocked(self) -> list[tuple[ScheduledRelease, list[str]]]:
        """The scheduled releases that could no longer be published after this one, and why."""
        already = clashes_ahead(live_tables())
        return [
            (scheduled, [clash_in_words(each) for each in clashes])
            for scheduled, clashes in clashes_ahead(self.tables).items()
            if clashes and not already.get(scheduled)
        ]

    @cached_property
    def earnings(self) -> Earnings | None:
        return None if self.errors else earnings_under(self.tables)

    @property
    def welfare_moved(self) -> list[tuple[str, Shift]]:
        content, moved = live_content(), self.earnings.species_moved if self.earnings else []
        return [(local(content.get(Species, key).name), shift) for key, shift in moved]

    @property
    def earnings_in_words(self) -> list[str]:
        """Empty if nothing moves."""
        if not (earnings := self.earnings) or not earnings.moves:
            return []
        welfare, takings, losses = earnings.welfare, earnings.takings, earnings.losses
        sentences = [
            _("Mean welfare: {before} → {after}.").format(
                before=figure(welfare.before, 1), after=figure(welfare.after, 1)
            ),
            _("Mean takings of a zoo in a game day: {before} → {after}.").format(
                before=money(takings.before), after=money(takings.after)
            ),
        ]
        if losses:
            sentence = ngettext(
                "{count} zoo earns less, by {share}.",
                "{count} zoos earn less, by up to {share}.",
                len(losses),
            )
            sentences.append(sentence.format(count=len(losses), share=percent(max(losses), 1)))
        return sentences


def review(tables: Tables, draft: Draft) -> Review:
    if errors := problems_in(tables):
        return Review(tables, _linked(errors, draft), [], [], Impact())
    known = warnings_in(live_tables())
    warnings = [*warnings_in(tables), *period_warnings(tables, draft)]
    return Review(
        tables,
        [],
        _linked((each for each in warnings if each not in known), draft),
        _linked((each for each in warnings if each in known), draft),
        impact_of(tables),
    )


def _linked(problems: Iterable[Problem], draft: Draft) -> list[Linked]:
    def url(problem: Problem) -> str:
        row = draft.rows.get((problem.table, problem.key))
        return url_of(row, problem.field) if row else list_url(content_models()[problem.table])

    return [Linked(describe(problem), url(problem)) for problem in problems]
