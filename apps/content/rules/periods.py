"""Rows that are offered only between a first and a last day."""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Spec
from apps.content.rules.changes import RowId
from apps.core.rules.text import gettext_noop

# The tables whose rows a period can date. It has a column named after each.
DATED_TABLES = ("lab_offers", "decorations", "contracts", "programmes")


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
    contracts: tuple[Dated, ...] = ()
    programmes: tuple[Dated, ...] = ()

    @property
    def rows(self) -> list[RowId]:
        return [(table, each.key) for table in DATED_TABLES for each in getattr(self, table)]

    def faults(self) -> Iterator[tuple[str, str]]:
        if not self.first_day and not self.last_day:
            yield "last_day", gettext_noop("Give a first day, a last day, or both.")
        elif self.last_day and self.last_day < self.first_day:
            yield "last_day", gettext_noop("The last day cannot come before the first.")
