"""First and last days. Outside its periods a row counts as retired, so no rule needs the date."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from apps.content.rules.catalogue import Catalogue, Spec
from apps.content.rules.changes import RowId
from apps.content.rules.packs import Tables
from apps.core.rules.text import gettext_noop

# The tables whose rows a period can date. It has a column named after each.
DATED_TABLES = ("lab_offers", "decorations")


@dataclass(frozen=True)
class Dated:
    key: str


@dataclass(frozen=True, kw_only=True)
class Period(Spec):
    """Its days are in UTC, as 2027-12-31, and both count. An empty one sets no limit."""

    table = "periods"

    first_day: str = ""
    last_day: str = ""
    lab_offers: tuple[Dated, ...] = ()
    decorations: tuple[Dated, ...] = ()

    @property
    def first(self) -> date:
        return date.fromisoformat(self.first_day) if self.first_day else date.min

    @property
    def last(self) -> date:
        return date.fromisoformat(self.last_day) if self.last_day else date.max

    @property
    def rows(self) -> list[RowId]:
        return [(table, each.key) for table in DATED_TABLES for each in getattr(self, table)]

    def faults(self) -> Iterator[tuple[str, str]]:
        if not self.first_day and not self.last_day:
            yield "last_day", gettext_noop("Give a first day, a last day, or both.")
        elif self.last < self.first:
            yield "last_day", gettext_noop("The last day cannot come before the first.")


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
    for period in sorted(periods, key=lambda period: period.first):
        if end is None and period.first <= day <= period.last:
            end = period.last
        elif end is not None and (period.first - end).days <= 1:
            end = max(end, period.last)
    return end


def _retiring(tables: Tables, row_ids: Iterable[RowId]) -> Tables:
    closed = set(row_ids)
    return tables | {
        name: [row | {"retired": True} if (name, row["key"]) in closed else row for row in rows]
        for name, rows in tables.items()
        if name in DATED_TABLES
    }
