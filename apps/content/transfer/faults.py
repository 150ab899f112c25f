"""Where a file is wrong, and how."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

MOST_SHOWN = 100


class Location(NamedTuple):
    """Rows are numbered as a spreadsheet shows them."""

    sheet: str = ""
    row: int = 0
    column: str = ""

    def at(self, column: str) -> "Location":
        return self._replace(column=column)

    def __str__(self) -> str:
        if self.row and self.column:
            return _("{sheet}, row {row}, column {column}").format(**self._asdict())
        if self.row:
            return _("{sheet}, row {row}").format(**self._asdict())
        return self.sheet


class Fault(NamedTuple):
    place: Location
    text: str

    def __str__(self) -> str:
        if not self.place.sheet:
            return self.text
        return _("{place}: {fault}").format(place=self.place, fault=self.text)


class BadValue(Exception):
    """A cell cannot be read. Whoever catches this knows its place."""


class FileRefused(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults)

    @classmethod
    def because(cls, text: str, sheet: str = "", row: int = 0) -> "FileRefused":
        return cls([Fault(Location(sheet, row), text)])

    @property
    def sentences(self) -> list[str]:
        # A message may quote half a surrogate pair, which no page or terminal can take.
        shown = [str(fault).encode(errors="replace").decode() for fault in self.faults[:MOST_SHOWN]]
        if len(self.faults) > MOST_SHOWN:
            shown.append(_("Only the first {count} faults are listed.").format(count=MOST_SHOWN))
        return shown
