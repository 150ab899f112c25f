"""The draft that a file was exported from, which tells its author's changes from later ones."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from apps.content import queries
from apps.content.models import Export, Release
from apps.content.rules import packs
from apps.content.rules.changes import Change, RowId, by_id
from apps.content.rules.packs import Row, Tables
from apps.content.transfer.sheets import NOT_READY

EXPORTS_KEPT = 100

Authors = dict[RowId, dict[int, str]]


class Origin(NamedTuple):
    """`release` was live at the time."""

    release: int
    rows: Mapping[RowId, Row]

    @classmethod
    def of(cls, release: int, tables: Tables) -> "Origin":
        return cls(release, {id: {NOT_READY: False} | row for id, row in by_id(tables).items()})


def remember(tables: Tables) -> str:
    """Returns the mark that the exported files carry. The same content gets the same mark."""
    # With a letter first, no spreadsheet takes it for a number.
    mark = f"v{queries.digest_of(tables)}"[: Export.MARK_LENGTH]
    exported = {"pack": packs.pack(tables), "release": queries.live_number()}
    Export.objects.update_or_create(exported, mark=mark)
    old = list(Export.objects.values_list("pk", flat=True)[EXPORTS_KEPT:])
    Export.objects.filter(pk__in=old).delete()
    return mark


def recall(marks: Iterable[str]) -> dict[str, Origin]:
    """Without those that come from another world, or have been forgotten."""
    known = set(marks) & set(Export.objects.values_list("mark", flat=True))
    return {
        export.mark: Origin.of(export.release, packs.unpack(export.pack))
        for export in Export.objects.filter(mark__in=known)
    }


def authors_of(conflicts: list[Change], since: int) -> Authors:
    """Who saved each row's contested values, or else published them after release `since`."""
    pending, newer = queries.authors_by_row(), by_id(queries.live_tables())
    authors: Authors = {conflict.id: {} for conflict in conflicts}
    published = set()
    for conflict in conflicts:
        for name in conflict.fields:
            if conflict.before and conflict.before.get(name) == _cell(newer, conflict.id, name):
                published.add((conflict.id, name))
            else:
                authors[conflict.id] |= pending[conflict.id]
    releases = Release.objects.filter(number__gt=max(since, 1))
    for number, author_id, author in releases.values_list("number", "author", "author__username"):
        if not published:
            break
        older = by_id(queries.tables_of_release(number - 1))
        changed = {cell for cell in published if _cell(older, *cell) != _cell(newer, *cell)}
        for row_id, _name in changed if author_id else ():
            authors[row_id][author_id] = author
        published, newer = published - changed, older
    return authors


def _cell(rows: Mapping[RowId, Row], row_id: RowId, name: str) -> object:
    return rows.get(row_id, {}).get(name)
