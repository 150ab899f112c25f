"""Merging a file's records into the draft: all of them, or none."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.db import models, transaction
from django.utils.translation import gettext as _

from apps.content import operations
from apps.content.queries import Draft
from apps.content.registry import content_models
from apps.content.rules.changes import Change, RowId
from apps.content.rules.packs import Row, Tables
from apps.content.rules.problems import Problem
from apps.content.transfer import checking
from apps.content.transfer.cells import empty_value, fields_of
from apps.content.transfer.exporting import is_marked
from apps.content.transfer.faults import MOST_SHOWN, Fault, FileRefused, Place
from apps.content.transfer.sheets import KEY, NOT_READY, Record
from apps.content.validation import describe, sentence_of


@dataclass(frozen=True)
class Plan:
    """The rows of `changes` have the `not_ready` column too."""

    changes: list[Change]
    unchanged: int
    # The draft as it would be.
    rows: checking.Rows

    @property
    def added(self) -> int:
        return sum(change.before is None for change in self.changes)

    @property
    def updated(self) -> int:
        return len(self.changes) - self.added

    @property
    def tables(self) -> Tables:
        """What publishing would then release."""
        return checking.tables_of(checking.ready_rows(self.rows))

    @property
    def digest(self) -> str:
        rows = [(change.table, change.before, change.after) for change in self.changes]
        return hashlib.sha256(json.dumps(rows, sort_keys=True).encode()).hexdigest()


def plan_import(records: Iterable[Record], draft: Draft) -> Plan:
    """What importing would change, or `FileRefused`."""
    before = {
        row_id: row.as_row() | {NOT_READY: is_marked(row)} for row_id, row in draft.rows.items()
    }
    merge = _Merge(draft, before)
    _refuse(fault for record in records for fault in merge.add(record))
    after, places = merge.rows, merge.places
    changed = [row_id for row_id in places if after[row_id] != before.get(row_id)]

    def placed(problem: Problem) -> Fault:
        if place := places.get((problem.table, problem.key)):
            return Fault(place.at(problem.field), sentence_of(problem))
        return Fault(Place(), describe(problem))

    if changed:
        _refuse(map(placed, checking.new_row_problems(before, after, changed)))
        _refuse(map(placed, checking.new_problems_between_tables(before, after)))
    changes = [Change(row_id[0], before.get(row_id), after[row_id]) for row_id in changed]
    return Plan(changes, len(places) - len(changes), after)


@transaction.atomic
def import_records(
    records: Iterable[Record], author_id: int | None = None, previewed: str = ""
) -> Plan:
    """`previewed` is the digest of the plan that the author saw, if they looked."""
    operations.lock_draft()
    plan = plan_import(records, Draft())
    if previewed and previewed != plan.digest:
        raise operations.DraftMoved
    operations.write_draft(checking.tables_of({c.id: c.after for c in plan.changes}))
    known = content_models()
    for change in plan.changes:
        if change.after[NOT_READY] != (change.before or {}).get(NOT_READY, False):
            row = known[change.table]._default_manager.filter(key=change.after[KEY])
            row.update(not_ready=change.after[NOT_READY])
    if author_id:
        operations.note_edits(author_id, (change.id for change in plan.changes))
    return plan


def _refuse(faults: Iterable[Fault]) -> None:
    if first := list(islice(faults, MOST_SHOWN + 1)):
        raise FileRefused(first)


class _Merge:
    def __init__(self, draft: Draft, before: checking.Rows) -> None:
        self.draft, self.rows = draft, dict(before)
        self.places: dict[RowId, Place] = {}
        self.fields = {name: fields_of(model) for name, model in content_models().items()}

    def add(self, record: Record) -> Iterator[Fault]:
        row_id, place = (record.table, record.values[KEY]), record.place
        if first := self.places.get(row_id):
            text = _("The key “{key}” is already used: {place}.")
            yield Fault(place.at(KEY), text.format(key=row_id[1], place=first))
            return
        defaults = _defaults(self.fields[record.table].values())
        row = self.rows.get(row_id, defaults) | record.values
        self.places[row_id], self.rows[row_id] = place, row
        for name in record.unsaid:
            # It could mean “as it was” or “the default”, unless the two agree.
            if name not in defaults or row[name] != defaults[name]:
                yield Fault(place.at(name), _("This cell needs a value."))
        stored = self.draft.rows.get(row_id)
        if not isinstance(row[NOT_READY], bool):
            text = _("“{value}” is not of the right type.")
            yield Fault(place.at(NOT_READY), text.format(value=row[NOT_READY]))
        elif row[NOT_READY] and stored and stored.published:
            yield Fault(place.at(NOT_READY), _("This row is published. Retire it instead."))


def _defaults(fields: Iterable["models.Field[Any, Any]"]) -> Row:
    return {
        field.name: field.get_default() if field.has_default() else empty_value(field)
        for field in fields
        if field.has_default() or field.blank
    }
