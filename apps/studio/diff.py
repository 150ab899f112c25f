"""Changes, field by field, as a designer reads them."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple, cast

from django.db import models
from django.utils.formats import localize
from django.utils.translation import gettext as _

from apps.content.admin.links import url_of
from apps.content.columns import Column, Lookup
from apps.content.models import ContentRow
from apps.content.queries import Draft
from apps.content.registry import content_models
from apps.content.rules.changes import Change, RowId
from apps.content.rules.packs import Row
from apps.sprites.admin import picture_of_boxes
from apps.sprites.models import Sprite


class FieldDiff(NamedTuple):
    """For a list or a text of many lines, only the lines that go and those that come."""

    label: str
    before: list[str]
    after: list[str]


class RowDiff(NamedTuple):
    table: str
    key: str
    name: str
    url: str
    is_new: bool
    authors: list[str]
    fields: list[FieldDiff]


def diff_of(
    changes: Iterable[Change],
    draft: Draft,
    authors: Mapping[RowId, Mapping[int, str]] | None = None,
) -> list[RowDiff]:
    """For `studio/diff.html`. The draft supplies the links and the names."""
    known, names = content_models(), names_in(draft)
    return [
        RowDiff(
            str(known[change.table]._meta.verbose_name),
            change.after["key"],
            str(draft.rows.get(change.id, change.after["key"])),
            url_of(row) if (row := draft.rows.get(change.id)) else "",
            change.before is None,
            list((authors or {}).get(change.id, {}).values()),
            [
                _field_diff(field, change, names)
                for field in known[change.table].pack_fields()
                if field.name in change.fields
                and (change.before or (field.name != "key" and change.after[field.name]))
            ],
        )
        for change in changes
    ]


def names_in(draft: Draft) -> Lookup:
    @cache
    def names(table: str) -> dict[str, str]:
        return {key: str(row) for (its_table, key), row in draft.rows.items() if its_table == table}

    return names


def lines_that_differ(
    field: "models.Field[Any, Any]", versions: Iterable[Row | None], names: Lookup
) -> list[list[str]]:
    """For each version, the lines that some other lacks. If only their order differs, all."""
    every = [_lines(field, row.get(field.name), names) if row else [] for row in versions]
    own = [[x for x in lines if any(x not in other for other in every)] for lines in every]
    return own if any(own) else every


def _field_diff(field: "models.Field[Any, Any]", change: Change, names: Lookup) -> FieldDiff:
    before, after = lines_that_differ(field, (change.before, change.after), names)
    return FieldDiff(str(field.verbose_name), before, after)


def _lines(field: "models.Field[Any, Any]", value: Any, names: Lookup) -> list[str]:
    if field.model is Sprite and isinstance(value, list):
        return [picture_of_boxes(value)]
    if isinstance(value, list):
        return [
            ", ".join(f"{column.title} {_cell(column, row, names)}" for column in field.columns)  # type: ignore[attr-defined]
            for row in value
        ]
    if field.is_relation and value:
        table = cast("type[ContentRow]", field.related_model).spec.table
        return [str(names(table).get(value, value))]
    return _text(dict(field.flatchoices).get(value, value)).splitlines()


def _cell(column: Column, row: dict[str, Any], names: Lookup) -> str:
    value = row.get(column.name)
    return column.text(value, names) if isinstance(value, str) else _text(value)


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(localize(value))
