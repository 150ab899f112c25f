"""A table of weapons, armour and consumables: stored as `type` and `id`, chosen by name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.content.columns import Column, Lookup
from apps.content.registry import content_models
from apps.content.rows_field import RowsField, RowsFormField
from apps.equipment.rules.content import THING_SPECS

_SEPARATOR = "/"


@dataclass(frozen=True)
class _ThingId(Column):
    """In the form, one list offers all three types. `ThingsField` checks the pair."""

    def schema(self, lookup: Lookup) -> dict[str, Any]:
        choices = [
            {
                "value": f"{thing_type}{_SEPARATOR}{key}",
                "title": f"{capfirst(content_models()[spec.table]._meta.verbose_name)} · {name}",
            }
            for thing_type, spec in THING_SPECS.items()
            for key, name in lookup(spec.table).items()
        ]
        return {"type": "string", "choices": choices, "widget": "select"}

    def fault(self, value: Any, lookup: Lookup) -> str | None:
        return None


class ThingsField(RowsField):
    def __init__(self, *args: Any, columns: Sequence[Column] = (), **kwargs: Any) -> None:
        super().__init__(*args, columns=[_ThingId("id", gettext_lazy("thing")), *columns], **kwargs)

    def row_faults(
        self, row: dict[str, Any], above: list[dict[str, Any]], lookup: Lookup
    ) -> Iterator[tuple[str, str]]:
        thing_type, key = row.get("type"), row.get("id")
        types = [
            name
            for name, spec in THING_SPECS.items()
            if isinstance(key, str) and key in lookup(spec.table)
        ]
        if not types:
            yield "id", _("“{value}” does not exist.").format(value=key)
        elif thing_type not in types:
            yield "id", _("“{value}” is not of type “{type}”.").format(value=key, type=thing_type)
        others = {name: value for name, value in row.items() if name != "type"}
        same_type = [each for each in above if each.get("type") == thing_type]
        yield from super().row_faults(others, same_type, lookup)

    def references(self, row: dict[str, Any]) -> Iterator[tuple[str, str]]:
        yield THING_SPECS[row["type"]].table, row["id"]

    def renamed(self, row: dict[str, Any], old: tuple[str, str], key: str) -> dict[str, Any]:
        return row | {"id": key} if old in self.references(row) else row

    def formfield(self, *args: Any, **kwargs: Any) -> Any:
        return super().formfield(*args, **{"form_class": ThingsFormField, **kwargs})


class ThingsFormField(RowsFormField):
    def prepare_value(self, value: Any) -> Any:
        return super().prepare_value(_each_row(value, _joined))

    def to_python(self, value: Any) -> Any:
        return _each_row(super().to_python(value), _split)


def _each_row(rows: Any, change: Any) -> Any:
    if not isinstance(rows, list):
        return rows
    return [change(row) if isinstance(row, dict) else row for row in rows]


def _joined(row: dict[str, Any]) -> dict[str, Any]:
    if "type" not in row:
        return row
    others = {name: value for name, value in row.items() if name != "type"}
    return others | {"id": f"{row['type']}{_SEPARATOR}{row.get('id')}"}


def _split(row: dict[str, Any]) -> dict[str, Any]:
    thing_type, found, key = str(row.get("id")).partition(_SEPARATOR)
    return {"type": thing_type, **row, "id": key} if found else row
