"""All that is dated, and what stands in the way of a scheduled release."""

import calendar
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from apps.content.admin.links import url_of
from apps.content.dates import span_of
from apps.content.queries import Draft, live_content
from apps.content.rules.catalogue import build
from apps.content.rules.changes import Change, Clash, replayed
from apps.content.rules.packs import Tables
from apps.content.rules.periods import Period
from apps.content.rules.problems import Problem
from apps.content.validation import describe
from apps.studio.models import ScheduledRelease


class Dates(NamedTuple):
    """A period. `source` is empty if it is live."""

    period: Period
    url: str
    source: str


class Day(NamedTuple):
    date: date
    releases: list[ScheduledRelease]
    periods: list[Dates]


def clashes_ahead(live: Tables) -> dict[ScheduledRelease, list[Clash]]:
    """For each waiting release, if `live` stayed as it is and those before it were published."""
    found = {}
    for scheduled in ScheduledRelease.objects.waiting():
        tables, found[scheduled] = replayed(scheduled.changes, live)
        live = live if found[scheduled] else tables
    return found


def namesakes_in(draft: Draft, changes: Iterable[Change]) -> list[Clash]:
    """New rows whose key someone has since given to another new row."""
    return [
        Clash(change.id, "key")
        for change in changes
        if (row := draft.rows.get(change.id)) and not row.published and row.as_row() != change.after
    ]


def clash_in_words(clash: Clash) -> str:
    if clash.field == "key":
        message = gettext_noop("Another row has taken this key.")
    else:
        message = gettext_noop("Another release gives it a different value first.")
    return describe(Problem(*clash.row_id, clash.field, message))


def every_period(draft: Draft, waiting: Iterable[ScheduledRelease]) -> list[Dates]:
    """The live ones, and any other version in the draft or in a waiting release, by first day."""
    live = live_content().table(Period)
    rows = {key: row for (table, key), row in draft.rows.items() if table == Period.table}
    found = [Dates(period, url_of(rows[key]), "") for key, period in live.items()]
    for key, row in rows.items():
        if (period := build(Period, row.as_row())) != live.get(key):
            found.append(Dates(period, url_of(row), _("In the draft")))
    for scheduled in waiting:
        found += (
            Dates(build(Period, values), scheduled.get_absolute_url(), _("Scheduled"))
            for (table, _key), values in scheduled.rows.items()
            if table == Period.table
        )
    current = (each for each in found if not each.period.retired)
    return sorted(current, key=lambda each: (each.period.first_day, each.period.key))


def weeks_of(
    month: date, releases: list[ScheduledRelease], periods: list[Dates]
) -> list[list[Day]]:
    return [
        [
            Day(
                day,
                [each for each in releases if each.publish_at.date() == day],
                [each for each in periods if _shows_on(each.period, day)],
            )
            for day in week
        ]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
    ]


def _shows_on(period: Period, day: date) -> bool:
    """One with an open end would fill every month, so only its one date shows."""
    first, last = span_of(period)
    return first <= day <= last if period.first_day and period.last_day else day in (first, last)
