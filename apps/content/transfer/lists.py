"""A row's own small table, in one cell: `biome=forest breeding=1 | biome=plain breeding=0.5`.

A table of one column needs no names: `sword | axe`.
"""

import re
from typing import Any

from django.utils.translation import gettext as _

from apps.content.columns import Number, Whole
from apps.content.rows_field import RowsField
from apps.content.rules.packs import Row
from apps.content.transfer.faults import BadValue
from apps.content.transfer.numbers import Notation, read_number


def in_order(field: RowsField, entry: Row) -> Row:
    """PostgreSQL reorders an object's names, and files should not depend on the database."""
    declared = [column.name for column in field.columns]
    names = [*sorted(entry.keys() - set(declared)), *declared]
    return {name: entry[name] for name in names if name in entry}


def write_list(field: RowsField, entries: list[Row]) -> str:
    def write(entry: Row) -> str:
        if list(entry) == [column.name for column in field.columns] and len(entry) == 1:
            return str(*entry.values())
        return " ".join(f"{name}={value}" for name, value in entry.items())

    return " | ".join(map(write, entries))


def read_list(field: RowsField, text: str) -> list[Row]:
    entries = []
    for number, part in enumerate(filter(str.strip, re.split(r"[|\n]", text)), start=1):
        try:
            entries.append(_read_entry(field, part.strip()))
        except BadValue as bad:
            sentence = _("Entry {number}: {fault}")
            raise BadValue(sentence.format(number=number, fault=bad)) from None
    return entries


def _read_entry(field: RowsField, text: str) -> Row:
    if len(field.columns) == 1 and "=" not in text:
        text = f"{field.columns[0].name}={text}"
    entry: Row = {}
    for pair in "=".join(side.strip() for side in text.split("=")).split():
        name, _sign, value = pair.rstrip(",;").partition("=")
        if not value or name.lower() in entry:
            shape = " ".join(f"{column.name}=…" for column in field.columns)
            sentence = _("Write each entry as “{shape}”, with | between entries.")
            raise BadValue(sentence.format(shape=shape))
        entry[name.lower()] = _read_value(field, name.lower(), value)
    return entry


def _read_value(field: RowsField, name: str, text: str) -> Any:
    column = next((column for column in field.columns if column.name == name), None)
    if not isinstance(column, Number):
        return text
    # A spreadsheet leaves this text alone, so a full stop in it is still a decimal mark.
    whole = isinstance(column, Whole)
    return read_number(text, whole, Notation("" if whole else "."))
