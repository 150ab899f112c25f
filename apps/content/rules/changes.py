"""Differences between two catalogues, and going back to an earlier one."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from apps.content.rules import packs
from apps.content.rules.merging import merge_cells
from apps.content.rules.packs import Row, Tables

# A table's name and a row's key.
RowId = tuple[str, str]


@dataclass(frozen=True)
class Change:
    """A row that differs; `before` is None for a new one."""

    table: str
    before: Row | None
    after: Row

    @property
    def id(self) -> RowId:
        return self.table, self.after["key"]

    @property
    def fields(self) -> list[str]:
        before = self.before or {}
        return [name for name, value in self.after.items() if before.get(name) != value]


def by_id(tables: Tables) -> dict[RowId, Row]:
    return {(name, row["key"]): row for name, rows in tables.items() for row in rows}


def by_table(rows: Mapping[RowId, Row]) -> Tables:
    tables: Tables = {}
    for (name, _key), row in sorted(rows.items()):
        tables.setdefault(name, []).append(row)
    return tables


def without(tables: Tables, unwanted: Collection[RowId]) -> Tables:
    kept = {
        name: [row for row in rows if (name, row["key"]) not in unwanted]
        for name, rows in tables.items()
    }
    return packs.merge([kept])


def changes_between(before: Tables, after: Tables) -> list[Change]:
    known = by_id(before)
    return [
        Change(row_id[0], known.get(row_id), row)
        for row_id, row in by_id(after).items()
        if known.get(row_id) != row
    ]


def rolled_back(live: Tables, earlier: Tables, needed: Collection[str]) -> Tables:
    """Newer rows stay, retired, for what players own. Those of `needed` tables stay as they are."""
    retired = {
        name: [row if name in needed else row | {"retired": True} for row in rows]
        for name, rows in live.items()
    }
    return packs.merge([earlier, retired])


def rebased(draft: Tables, was_live: Tables, now_live: Tables) -> Tables:
    """The draft once the live release has moved: only pending fields keep their value."""
    old, new = by_id(was_live), by_id(now_live)

    def follow(row_id: RowId, row: Row) -> Row:
        if row_id not in old:
            return row
        return new[row_id] | {name: v for name, v in row.items() if v != old[row_id].get(name)}

    return {name: [follow((name, row["key"]), row) for row in rows] for name, rows in draft.items()}


class Clash(NamedTuple):
    """Its field is `key` for a new row whose key is taken."""

    row_id: RowId
    field: str


def replayed(changes: Iterable[Change], live: Tables) -> tuple[Tables, list[Clash]]:
    """Changes to an earlier release, made to this one. Where both changed a cell, it clashes."""
    rows, clashes = by_id(live), list[Clash]()
    for change in changes:
        present = rows.setdefault(change.id, change.after)
        if change.before is not None:
            cells = merge_cells(change.before, change.after, present)
            rows[change.id] = present | cells.agreed
            clashes += (Clash(change.id, name) for name in cells.contested)
        elif present != change.after:
            clashes.append(Clash(change.id, "key"))
    return by_table(rows), clashes
