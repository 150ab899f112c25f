"""Reading a release on one day. Outside its periods a row is retired, so rules need no date."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from apps.content.rules.catalogue import Catalogue, Spec
from apps.content.rules.changes import RowId
from apps.content.rules.packs import Tables
from apps.content.rules.periods import DATED_TABLES, Period


def span_of(period: Period) -> tuple[date, date]:
    first = date.fromisoformat(period.first_day) if period.first_day else date.min
    return first, date.fromisoformat(period.last_day) if period.last_day else date.max


def offered_until(content: Catalogue, day: date) -> dict[RowId, date | None]:
    """For each dated row, the last day of its present run, or None if it is not offered."""
    periods = defaultdict(list)
    for period in content.offered(Period):
        for row_id in period.rows:
            periods[row_id].append(period)
    return {row_id: _end_of_run(its_own, day) for row_id, its_own in periods.items()}


def on_day(tables: Tables, day: date | None, release: int = 0) -> Catalogue:
    """With no day, as in a simulation, every dated row is offered."""
    runs = offered_until(Catalogue(tables), day) if day else {}
    closed = [row_id for row_id, until in runs.items() if until is None]
    return Catalogue(_retiring(tables, closed), release, day)


def between_periods(tables: Tables) -> Catalogue:
    """With no dated row offered: the least that players can count on."""
    dated = [row_id for period in Catalogue(tables).offered(Period) for row_id in period.rows]
    return Catalogue(_retiring(tables, dated))


def last_day_of(content: Catalogue, row: Spec) -> date | None:
    """None unless it is offered, and will cease to be."""
    until = content.derived(_runs).get((row.table, row.key))
    return None if row.retired or until == date.max else until


def _runs(content: Catalogue) -> dict[RowId, date | None]:
    return offered_until(content, content.day) if content.day else {}


def _end_of_run(periods: Iterable[Period], day: date) -> date | None:
    """Periods that overlap or follow each other without a gap make one run."""
    end = None
    for first, last in sorted(map(span_of, periods)):
        if end is None and first <= day <= last:
            end = last
        elif end is not None and (first - end).days <= 1:
            end = max(end, last)
    return end


def _retiring(tables: Tables, row_ids: Iterable[RowId]) -> Tables:
    closed = set(row_ids)
    return tables | {
        name: [row | {"retired": True} if (name, row["key"]) in closed else row for row in rows]
        for name, rows in tables.items()
        if name in DATED_TABLES
    }
