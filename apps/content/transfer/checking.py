"""What an import would break. What is already wrong in the draft is not its fault."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from django.utils.translation import gettext_noop

from apps.content import registry
from apps.content.columns import Lookup
from apps.content.queries import live_tables
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.changes import RowId, by_id, by_table
from apps.content.rules.packs import Row, Tables
from apps.content.rules.problems import Problem
from apps.content.transfer.sheets import NOT_READY
from apps.content.validation import problems_of_row

Rows = Mapping[RowId, Row]

# PostgreSQL stores neither.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def pack_row(row: Row) -> Row:
    return {name: value for name, value in row.items() if name != NOT_READY}


def tables_of(rows: Rows) -> Tables:
    return by_table({row_id: pack_row(row) for row_id, row in rows.items()})


def new_row_problems(before: Rows, after: Rows, changed: Iterable[RowId]) -> Iterator[Problem]:
    known, old_keys, new_keys = registry.content_models(), _lookup(before), _lookup(after)
    for row_id in changed:
        model, row = known[row_id[0]], after[row_id]
        for name, value in row.items():
            if isinstance(value, str) and _UNSTORABLE.search(value):
                yield Problem(*row_id, name, gettext_noop("This holds a forbidden character."))
        if problems := problems_of_row(model, pack_row(row), new_keys):
            old = before.get(row_id)
            excused = problems_of_row(model, pack_row(old), old_keys) if old else []
            yield from (problem for problem in problems if problem not in excused)


def new_problems_between_tables(before: Rows, after: Rows) -> list[Problem]:
    problems = _between_tables(after)
    excused = _between_tables(before) if problems else []
    return [problem for problem in problems if problem not in excused]


def ready_rows(rows: Rows) -> dict[RowId, Row]:
    """As `Draft` has it: without those that are not ready, or new and waiting for one."""
    live, known = by_id(live_tables()), registry.content_models()
    targets = {name: model.referred_tables() for name, model in known.items()}
    rank = {name: index for index, name in enumerate(known)}
    ready: dict[RowId, Row] = {}
    for row_id in sorted(rows, key=lambda row_id: rank[row_id[0]]):
        row = rows[row_id]
        needed = ((table, row[name]) for name, table in targets[row_id[0]].items() if row[name])
        if row_id in live or (not row[NOT_READY] and all(each in ready for each in needed)):
            ready[row_id] = pack_row(row)
    return ready


def _between_tables(rows: Rows) -> list[Problem]:
    """These checks need sound rows: a faulty one counts as it is live, or not at all."""
    known, live, sound = registry.content_models(), by_id(live_tables()), ready_rows(rows)
    while True:
        keys = _lookup(sound)
        faulty = [
            row_id
            for row_id, row in sound.items()
            if row != live.get(row_id) and problems_of_row(known[row_id[0]], row, keys)
        ]
        if not faulty:
            content = Catalogue(tables_of(sound))
            return [problem for check in registry.checks for problem in check(content)]
        for row_id in faulty:
            del sound[row_id]
        sound = live | sound


def _lookup(rows: Rows) -> Lookup:
    keys: dict[str, dict[str, str]] = defaultdict(dict)
    for table, key in rows:
        keys[table][key] = ""
    return keys.__getitem__
