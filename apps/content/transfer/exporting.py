"""The whole draft as files, with the rows that are not ready."""

from typing import Any

from apps.content.models import ContentRow
from apps.content.queries import Draft
from apps.content.registry import content_models
from apps.content.rows_field import RowsField
from apps.content.rules import packs
from apps.content.rules.packs import Row, Tables
from apps.content.transfer.archives import zipped
from apps.content.transfer.cells import fields_of
from apps.content.transfer.csv_files import write_csv
from apps.content.transfer.lists import in_order, write_list
from apps.content.transfer.origins import remember
from apps.content.transfer.sheets import EXPORTED_FROM, NOT_READY
from apps.content.transfer.workbooks import write_workbook

FORMATS = ("json", "xlsx", "zip")


def export_file(draft: Draft, file_format: str, separator: str = ",") -> bytes:
    if file_format == "json":
        tables = _tables(draft)
        return packs.to_text(tables, **{EXPORTED_FROM: remember(tables)}).encode()
    if file_format == "xlsx":
        return write_workbook(_grids(draft))
    return zipped(export_csv_files(draft, separator))


def export_csv_files(draft: Draft, separator: str = ",") -> dict[str, bytes]:
    return {f"{name}.csv": write_csv(grid, separator) for name, grid in _grids(draft).items()}


def _tables(draft: Draft) -> Tables:
    tables: Tables = {}
    for (name, _key), row in draft.rows.items():
        tables.setdefault(name, []).append(_exported(row))
    return packs.merge([tables])


def _exported(row: ContentRow) -> Row:
    values = row.as_draft_row()
    for field in row.pack_fields():
        if isinstance(field, RowsField):
            values[field.name] = [in_order(field, entry) for entry in values[field.name]]
    if not values[NOT_READY]:
        del values[NOT_READY]
    return values


def _grids(draft: Draft) -> dict[str, list[list[Any]]]:
    tables, grids = _tables(draft), {}
    mark = remember(tables)
    for name, model in sorted(content_models().items()):
        fields = fields_of(model)
        grids[name] = [[*fields, EXPORTED_FROM]] + [
            [
                write_list(field, row[column])
                if isinstance(field, RowsField)
                else row.get(column, False)
                for column, field in fields.items()
            ]
            + [mark]
            for row in tables.get(name, [])
        ]
    return grids
