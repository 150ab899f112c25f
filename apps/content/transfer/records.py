"""From a sheet to the rows of a table: which table, where its header is, what each cell means."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from pathlib import PurePath

from django.db import models
from django.utils.translation import gettext as _
from openpyxl.utils import get_column_letter

from apps.content.registry import content_models
from apps.content.rows_field import draft_lookup
from apps.content.transfer import cells
from apps.content.transfer.faults import MOST_SHOWN, BadValue, Fault, Location
from apps.content.transfer.numbers import notation_of
from apps.content.transfer.sheets import (
    EXPORTED_FROM,
    KEY,
    TABLE_SUFFIXES,
    Cell,
    Reading,
    Record,
    Sheet,
    is_blank,
    plain_name,
)

MOST_TITLE_ROWS = 30


def read_sheet(sheet: Sheet, reading: Reading) -> None:
    top = header_row(sheet)
    if top is None:
        if sheet.rows and _stem(sheet) in content_models():
            reading.faults.append(Fault(Location(sheet.name), no_header()))
        elif sheet.rows:
            note = _("{sheet} was left aside: it has no “key” column.")
            reading.notes.append(note.format(sheet=sheet.name))
        return
    header = [plain_name(cell) for cell in sheet.rows[top]]
    table = _table_of(sheet, top, header)
    if table is None:
        text = _("Name it after its table, one of: {tables}.")
        names = ", ".join(sorted(content_models()))
        reading.faults.append(Fault(Location(sheet.name), text.format(tables=names)))
        return
    if table != _stem(sheet):
        note = _("{sheet} was read as the table “{table}”.")
        reading.notes.append(note.format(sheet=sheet.name, table=table))
    if top != min(sheet.rows):
        note = _("{sheet}: what is above row {row} was taken for a title.")
        reading.notes.append(note.format(sheet=sheet.name, row=top))
    if faults := list(islice(_header_faults(sheet, top, table), MOST_SHOWN + 1)):
        reading.faults += faults
        return
    body = {
        number: row for number, row in sheet.rows.items() if number > top and row != sheet.rows[top]
    }
    _Body(sheet, table, header, body).read(reading)


def no_header() -> str:
    return _("No row of column names was found. One of them must be “key”.")


def header_row(sheet: Sheet) -> int | None:
    """The first row with a `key` cell. A title that only says “Key” gives way to a wider row."""
    found = {
        number: sum(not is_blank(cell) for cell in row) > 1
        for number, row in islice(sheet.rows.items(), MOST_TITLE_ROWS)
        if KEY in map(plain_name, row)
    }
    return max(found, key=found.__getitem__, default=None)


def _stem(sheet: Sheet) -> str:
    path = PurePath(sheet.name)
    return plain_name(path.stem if path.suffix.lower() in TABLE_SUFFIXES else sheet.name)


def _table_of(sheet: Sheet, top: int, header: list[str]) -> str | None:
    """By its name. For “Sheet1” or “species (2)”: by its columns, part of its name, or its keys."""
    known, stem, columns = content_models(), _stem(sheet), set(header) - {"", EXPORTED_FROM}
    if stem in known:
        return stem
    fitting = [name for name, model in known.items() if columns <= cells.fields_of(model).keys()]
    named = [name for name in fitting or known if name in stem]
    for found in fitting, named:
        if len(found) == 1:
            return found[0]
    at, rows_of = header.index(KEY), draft_lookup()
    below = (row for number, row in sheet.rows.items() if number > top and len(row) > at)
    keys = {str(row[at]).strip() for row in below}
    holding = [name for name in fitting if keys <= rows_of(name).keys()]
    return holding[0] if len(holding) == 1 else None


def _header_faults(sheet: Sheet, top: int, table: str) -> Iterator[Fault]:
    fields, seen = cells.fields_of(content_models()[table]), {""}
    # A designer may write a column as its form labels it.
    labels = {plain_name(field.verbose_name): name for name, field in fields.items()}
    spellings = labels | {name: name for name in fields}
    for cell in sheet.rows[top]:
        name, place = plain_name(cell), Location(sheet.name, top, str(cell).strip())
        if name and name in seen:
            yield Fault(place, _("This column appears twice."))
        elif name and name not in (*fields, EXPORTED_FROM):
            if close := get_close_matches(name, spellings, n=1):
                text = _("There is no such column. Did you mean “{name}”?")
                yield Fault(place, text.format(name=spellings[close[0]]))
            else:
                yield Fault(place, _("There is no such column."))
        seen.add(name)


class _Body:
    def __init__(
        self, sheet: Sheet, table: str, header: list[str], rows: dict[int, list[Cell]]
    ) -> None:
        self.sheet, self.table, self.rows = sheet, table, rows
        fields = cells.fields_of(content_models()[table])
        self.fields = {index: fields[name] for index, name in enumerate(header) if name in fields}
        self.mark_index = header.index(EXPORTED_FROM) if EXPORTED_FROM in header else None
        self.notation = notation_of(self._numbers(), sheet.usual_mark)

    def read(self, reading: Reading) -> None:
        for number, row in self.rows.items():
            if len(reading.faults) > MOST_SHOWN:
                return
            record = Record(self.table, Location(self.sheet.name, number), {})
            if faults := list(self._fill(record, row)):
                reading.faults += faults
            else:
                reading.records.append(record)

    def _numbers(self) -> Iterator[tuple[str, bool]]:
        for index, field in self.fields.items():
            if cells.is_number(field):
                whole = isinstance(field, models.IntegerField)
                for row in self.rows.values():
                    if index < len(row) and isinstance(cell := row[index], str):
                        yield cell, whole

    def _fill(self, record: Record, row: list[Cell]) -> Iterator[Fault]:
        for index, cell in enumerate(row):
            if index == self.mark_index:
                record.exported_from = str(cell).strip()
            elif index not in self.fields and not is_blank(cell):
                letter = get_column_letter(index + 1) if index < 26**3 else str(index + 1)
                yield Fault(record.place.at(letter), _("This value is under no column name."))
                return
        for index, field in self.fields.items():
            if index < len(row) and not is_blank(row[index]):
                try:
                    record.values[field.name] = cells.read_cell(field, row[index], self.notation)
                except BadValue as bad:
                    yield Fault(record.place.at(field.name), str(bad))
            elif field.name == KEY:
                yield Fault(record.place.at(KEY), _("This row has no key."))
            elif index < len(row) and cells.may_be_empty(field):
                record.values[field.name] = cells.empty_value(field)
            else:
                record.unsaid.append(field.name)
