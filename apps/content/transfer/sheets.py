"""What the readers hand on: grids of cells, then rows of a content table."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from apps.content.rules.changes import RowId
from apps.content.rules.packs import Row
from apps.content.transfer.faults import Fault, Location

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
KEY = "key"
# The two columns that files have and releases lack.
NOT_READY = "not_ready"
EXPORTED_FROM = "exported_from"


class Unreadable(NamedTuple):
    """A workbook's cell that holds no plain value."""

    reason: str


Cell = str | int | float | bool | Unreadable


@dataclass
class Sheet:
    name: str
    # By row number, without the blank ones.
    rows: dict[int, list[Cell]]
    # The decimal mark that usually goes with the file's separator.
    usual_mark: str = ""


@dataclass
class Record:
    """One row of a file, with the columns that the file has."""

    table: str
    place: Location
    values: Row
    # Cells that say nothing, in columns where nothing is not a value.
    unsaid: list[str] = field(default_factory=list)
    # The mark of the export that it comes from.
    exported_from: str = ""

    @property
    def id(self) -> RowId:
        return self.table, self.values[KEY]


@dataclass
class Reading:
    records: list[Record] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    # What was left aside, or taken for granted.
    notes: list[str] = field(default_factory=list)

    def take_whole(self) -> None:
        """Count every cell as a change, even one that is as it was exported."""
        for record in self.records:
            record.exported_from = ""


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell.strip()


def plain_name(cell: Any) -> str:
    """A header or a sheet's name, whatever its case and spacing."""
    return re.sub(r"[\s_\-\ufeff\u200b]+", "_", str(cell).casefold()).strip("_")
