"""Changes, field by field, as a designer reads them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.db import models
from django.utils.formats import localize
from django.utils.translation import gettext as _

from apps.content.admin.links import url_of
from apps.content.queries import Draft
from apps.content.registry import content_models
from apps.content.rules.changes import Change, RowId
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
    url: str
    is_new: bool
    authors: list[str]
    fields: list[FieldDiff]


def diff_of(
    changes: Iterable[Change],
    draft: Draft,
    authors: Mapping[RowId, Mapping[int, str]] | None = None,
) -> list[RowDiff]:
    """For `studio/diff.html`. The draft supplies the links."""
    known = content_models()
    return [
        RowDiff(
            str(known[change.table]._meta.verbose_name),
            change.after["key"],
            url_of(row) if (row := draft.rows.get(change.id)) else "",
            change.before is None,
            list((authors or {}).get(change.id, {}).values()),
            [
                _field_diff(field, change)
                for field in known[change.table].pack_fields()
                if field.name in change.fields
                and (change.before or (field.name != "key" and change.after[field.name]))
            ],
        )
        for change in changes
    ]


def _field_diff(field: "models.Field[Any, Any]", change: Change) -> FieldDiff:
    before = _lines(field, change.before[field.name]) if change.before else []
    after = _lines(field, change.after[field.name])
    gone, come = [x for x in before if x not in after], [x for x in after if x not in before]
    if gone or come:
        return FieldDiff(str(field.verbose_name), gone, come)
    return FieldDiff(str(field.verbose_name), before, after)


def _lines(field: "models.Field[Any, Any]", value: Any) -> list[str]:
    if field.model is Sprite and isinstance(value, list):
        return [picture_of_boxes(value)]
    if isinstance(value, list):
        titles = {column.name: column.title for column in field.columns}  # type: ignore[attr-defined]
        return [
            ", ".join(f"{title} {_text(row.get(name))}" for name, title in titles.items())
            for row in value
        ]
    return _text(dict(field.flatchoices).get(value, value)).splitlines()


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(localize(value))
