"""A small table inside a content row, edited with django-jsonform.

django-jsonform checks the form only, and lets wrong types, NaN, duplicates and unknown keys
through. This field has one check of its own, for the form, `full_clean` and publishing.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _
from django_jsonform.forms.fields import JSONFormField
from django_jsonform.utils import ErrorMap
from django_jsonform.widgets import JSONFormWidget

from apps.content.columns import Column, Lookup, Reference
from apps.content.registry import content_models


class RowsWidget(JSONFormWidget):  # type: ignore[misc]
    """The library's editor as a table, without its inline style and with its words translated."""

    template_name = "studio/rows.html"

    @property
    def media(self) -> forms.Media:
        ours = forms.Media(css={"all": ["studio/rows.css"]}, js=["studio/rows.js"])
        library: forms.Media = super().media
        return library + ours


class Fault(NamedTuple):
    place: list[int | str]
    text: str
    sentence: str


def draft_lookup() -> Lookup:
    return cache(
        lambda table: {row.key: str(row) for row in content_models()[table]._default_manager.all()}
    )


class RowsField(models.JSONField[Any, Any]):
    def __init__(
        self,
        *args: Any,
        columns: Sequence[Column] = (),
        distinct: str = "",
        most: int = 100,
        **kwargs: Any,
    ) -> None:
        self.columns, self.distinct, self.most = columns, distinct, most
        super().__init__(*args, **{"default": list, **kwargs})

    def schema(self) -> dict[str, Any]:
        lookup = draft_lookup()
        keys = {
            column.name: {"title": str(column.title), **column.schema(lookup)}
            for column in self.columns
        }
        return {"type": "array", "items": {"type": "object", "keys": keys}}

    def faults(self, rows: Any, lookup: Lookup) -> Iterator[Fault]:
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            yield Fault([], text := _("This must be a list of rows."), text)
            return
        if len(rows) > self.most:
            yield Fault([], text := _("Use at most {most} rows.").format(most=self.most), text)
        titles = {column.name: column.title for column in self.columns}
        for index, row in enumerate(rows):
            for name, text in self.row_faults(row, rows[:index], lookup):
                sentence = _("Row {number}, {column}: {fault}").format(
                    number=index + 1, column=titles.get(name, name), fault=text
                )
                yield Fault([index, name], text, sentence)

    def row_faults(
        self, row: dict[str, Any], above: list[dict[str, Any]], lookup: Lookup
    ) -> Iterator[tuple[str, str]]:
        for name in sorted(row.keys() - {column.name for column in self.columns}):
            yield name, _("There is no such column.")
        for column in self.columns:
            value = row.get(column.name)
            if fault := column.fault(value, lookup):
                yield column.name, fault
            elif column.name == self.distinct and any(r.get(column.name) == value for r in above):
                yield column.name, _("A row above already has this value.")

    def references(self, row: dict[str, Any]) -> Iterator[tuple[str, str]]:
        """The table and key of each content row that one of its rows names."""
        for column in self.columns:
            if isinstance(column, Reference):
                yield column.table, row[column.name]

    def renamed(self, row: dict[str, Any], old: tuple[str, str], key: str) -> dict[str, Any]:
        """One of its rows, once the content row `old` has taken another key."""
        return row | {
            column.name: key
            for column in self.columns
            if isinstance(column, Reference) and (column.table, row[column.name]) == old
        }

    def in_words(self, rows: list[dict[str, Any]]) -> list[str]:
        """Each row as its editor shows it."""
        lookup = draft_lookup()
        return [
            " · ".join(column.text(row.get(column.name), lookup) for column in self.columns)
            for row in rows
        ]

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        if sentences := [fault.sentence for fault in self.faults(value, draft_lookup())]:
            raise ValidationError(sentences)
        super().validate(value, model_instance)

    def formfield(self, *args: Any, **kwargs: Any) -> Any:
        return super().formfield(*args, **{"form_class": RowsFormField, "source": self, **kwargs})


class RowsFormField(JSONFormField):  # type: ignore[misc]
    def __init__(self, *, source: RowsField, **kwargs: Any) -> None:
        self.source = source
        super().__init__(**{**kwargs, "widget": RowsWidget(source.schema)})

    def to_python(self, value: Any) -> Any:
        rows = super().to_python(value)
        return [] if rows is None else rows

    def validate(self, value: Any) -> None:
        if faults := list(self.source.faults(value, draft_lookup())):
            beside_cells = ErrorMap()
            for fault in faults:
                beside_cells.append(coords=fault.place, msg=fault.text)
            self.add_error(beside_cells)
            raise ValidationError([fault.sentence for fault in faults])
        if self.required and not value:
            raise ValidationError(self.error_messages["required"], code="required")
