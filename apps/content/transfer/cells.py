"""From a cell to the value of a field."""

from typing import Any

from django.db import models
from django.utils.translation import gettext as _

from apps.content.models import ContentRow
from apps.content.rows_field import RowsField
from apps.content.transfer.faults import BadValue
from apps.content.transfer.lists import read_list
from apps.content.transfer.numbers import Notation, as_whole, read_number
from apps.content.transfer.sheets import KEY, NOT_READY, Cell, Unreadable
from apps.content.transfer.texts import read_text

_BOOLEANS = {
    **dict.fromkeys(["true", "vrai", "yes", "oui", "y", "1", "1.0"], True),
    **dict.fromkeys(["false", "faux", "no", "non", "n", "0", "0.0"], False),
}


def fields_of(model: type[ContentRow]) -> dict[str, "models.Field[Any, Any]"]:
    """A table's columns, in the order of its sheet."""
    by_name = {field.name: field for field in model._meta.fields}
    names = [KEY, *(field.name for field in model.own_fields()), "retired", NOT_READY]
    return {name: by_name[name] for name in names}


def is_number(field: "models.Field[Any, Any]") -> bool:
    return isinstance(field, models.IntegerField | models.FloatField)


def may_be_empty(field: "models.Field[Any, Any]") -> bool:
    return field.null or not (is_number(field) or isinstance(field, models.BooleanField))


def empty_value(field: "models.Field[Any, Any]") -> Any:
    if isinstance(field, RowsField):
        return []
    return None if field.null else ""


def read_cell(field: "models.Field[Any, Any]", cell: Cell, notation: Notation) -> Any:
    if isinstance(cell, Unreadable):
        raise BadValue(cell.reason)
    if isinstance(field, models.BooleanField):
        return _read_boolean(str(cell).strip())
    if is_number(field):
        whole = isinstance(field, models.IntegerField)
        if isinstance(cell, str | bool):
            return read_number(str(cell), whole, notation)
        return as_whole(cell) if whole else cell
    if isinstance(cell, bool | float):
        sentence = _("The spreadsheet took this for {value}. Format the cell as text.")
        raise BadValue(sentence.format(value=cell))
    text = read_text(str(cell))
    if isinstance(field, RowsField):
        return read_list(field, text)
    return {str(value).casefold(): value for value in dict(field.flatchoices)}.get(
        text.casefold(), text
    )


def _read_boolean(text: str) -> bool:
    if text.casefold() not in _BOOLEANS:
        raise BadValue(_("Write TRUE or FALSE, not “{value}”.").format(value=text))
    return _BOOLEANS[text.casefold()]
