"""Packs: content as plain JSON, in which rows refer to each other by key."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from apps.content.rules.problems import InvalidContent, Problem
from apps.core.rules.text import gettext_noop

Row = dict[str, Any]
Tables = dict[str, list[Row]]

# Append only: entry n turns the tables of format n + 1 into those of format n + 2.
UPGRADES: list[Callable[[Tables], Tables]] = []
_LINE_WIDTH = 100


def current_format() -> int:
    return len(UPGRADES) + 1


def pack(tables: Tables) -> dict[str, Any]:
    return {"format": current_format(), "tables": tables}


def unpack(document: Any) -> Tables:
    """The tables of a pack of any known format, brought up to the current one."""
    if not isinstance(document, dict) or not _is_tables(document.get("tables")):
        message = gettext_noop("A pack holds tables, each a list of rows with a key.")
        raise InvalidContent([Problem("pack", "", "tables", message)])
    number = document.get("format")
    if type(number) is not int or not 1 <= number <= current_format():
        message = gettext_noop("This version of the game does not read format {value}.")
        raise InvalidContent(
            [Problem("pack", "", "format", message, {"value": json.dumps(number)})]
        )
    tables: Tables = document["tables"]
    for upgrade in UPGRADES[number - 1 :]:
        tables = upgrade(tables)
    return tables


def merge(packs: Iterable[Tables]) -> Tables:
    """Every row of every pack; of two with one key, the earlier stays."""
    merged: dict[str, dict[str, Row]] = {}
    for tables in packs:
        for name, rows in tables.items():
            for row in rows:
                merged.setdefault(name, {}).setdefault(row["key"], row)
    return {name: [rows[key] for key in sorted(rows)] for name, rows in sorted(merged.items())}


def to_text(tables: Tables, **headings: str) -> str:
    """JSON that diffs well: whatever fits on one line stays on one line."""
    return _lay_out(headings | pack(tables), depth=0) + "\n"


def _lay_out(value: Any, depth: int) -> str:
    flat = json.dumps(value, ensure_ascii=False, allow_nan=False)
    if not isinstance(value, dict | list) or len(flat) + 2 * depth <= _LINE_WIDTH:
        return flat
    if isinstance(value, dict):
        parts = [f"{json.dumps(key)}: {_lay_out(item, depth + 1)}" for key, item in value.items()]
    else:
        parts = [_lay_out(item, depth + 1) for item in value]
    indent = "  " * depth
    body = ",\n".join(f"{indent}  {part}" for part in parts)
    return f"{flat[0]}\n{body}\n{indent}{flat[-1]}"


def _is_tables(value: Any) -> bool:
    return isinstance(value, dict) and all(
        isinstance(rows, list)
        and all(isinstance(row, dict) and isinstance(row.get("key"), str) for row in rows)
        for rows in value.values()
    )
