"""Merging a file's records into the draft: all of them, or none."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import Any

from django.db import models, transaction
from django.utils.translation import gettext as _

from apps.content import operations
from apps.content.queries import Draft, authors_by_row, live_tables
from apps.content.registry import content_models
from apps.content.rules.changes import Change, RowId, by_id
from apps.content.rules.merging import Merged, merge_cells
from apps.content.rules.packs import Row, Tables
from apps.content.rules.problems import Problem
from apps.content.transfer import checking, origins
from apps.content.transfer.cells import empty_value, fields_of
from apps.content.transfer.faults import MOST_SHOWN, Fault, FileRefused, Location
from apps.content.transfer.origins import Authors, Origin
from apps.content.transfer.sheets import KEY, NOT_READY, Record
from apps.content.validation import describe, sentence_of

_LONGEST_KEY = 100


@dataclass(frozen=True)
class Plan:
    """The rows of `changes` have the `not_ready` column too."""

    changes: list[Change]
    unchanged: int
    # The draft as it would be.
    rows: checking.Rows
    places: Mapping[RowId, Location]
    # From the draft's values to the file's, where they would replace somebody's change.
    conflicts: list[Change]
    conflict_authors: Authors
    # From the file's values to the draft's, where only the draft has changed since the export.
    left_alone: list[Change]
    # The rows whose export is not known, so that each of their cells counts as a change.
    taken_whole: set[RowId]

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
        rows = [
            (change.table, change.before, change.after)
            for change in [*self.changes, *self.conflicts]
        ]
        return hashlib.sha256(json.dumps(rows, sort_keys=True).encode()).hexdigest()


def plan_import(
    records: list[Record], draft: Draft, author_id: int | None = None, keep_draft: bool = False
) -> Plan:
    """What importing would change, or `FileRefused`. `keep_draft` settles the conflicts."""
    known = origins.recall(record.exported_from for record in records)
    plan = merged(records, draft, known, author_id, keep_draft)
    if plan.changes:
        _refuse_problems(checking.new_problems_between_tables(_rows_of(draft), plan.rows), plan)
    return plan


def merged(
    records: list[Record],
    draft: Draft,
    known: Mapping[str, Origin],
    author_id: int | None = None,
    keep_draft: bool = False,
) -> Plan:
    """A plan whose rows are each sound. `known` gives the records' origins by their marks."""
    merge = _Merge(draft, known, author_id, keep_draft)
    _refuse(fault for record in records for fault in merge.add(record))
    before, after, places = merge.before, merge.rows, merge.places
    changed = [row_id for row_id in places if after.get(row_id) != before.get(row_id)]
    since = min((origin.release for origin in known.values()), default=0)
    plan = Plan(
        changes=[Change(row_id[0], before.get(row_id), after[row_id]) for row_id in changed],
        unchanged=len(places) - len(changed),
        rows=after,
        places=places,
        conflicts=merge.conflicts,
        conflict_authors=origins.authors_of(merge.conflicts, since),
        left_alone=merge.left_alone,
        taken_whole=merge.taken_whole,
    )
    _refuse_problems(checking.new_row_problems(before, after, changed), plan)
    return plan


@transaction.atomic
def import_records(
    records: list[Record],
    author_id: int | None = None,
    previewed: str | None = None,
    keep_draft: bool = False,
) -> Plan:
    """`previewed` is the digest of the plan that the author saw, if they looked."""
    operations.lock_draft()
    draft = Draft()
    if previewed is not None and previewed != plan_import(records, draft, author_id).digest:
        raise operations.DraftMoved
    plan = plan_import(records, draft, author_id, keep_draft)
    carry_out(plan, author_id)
    return plan


def carry_out(plan: Plan, author_id: int | None) -> None:
    """The draft must have been locked since before the plan was made."""
    operations.write_draft(checking.tables_of({c.id: c.after for c in plan.changes}))
    known = content_models()
    for change in plan.changes:
        if change.after[NOT_READY] != (change.before or {}).get(NOT_READY, False):
            row = known[change.table]._default_manager.filter(key=change.after[KEY])
            row.update(not_ready=change.after[NOT_READY])
    if author_id:
        operations.note_edits(author_id, (change.id for change in plan.changes))


def _rows_of(draft: Draft) -> dict[RowId, Row]:
    return {row_id: row.as_draft_row() for row_id, row in draft.rows.items()}


def _refuse(faults: Iterable[Fault]) -> None:
    if first := list(islice(faults, MOST_SHOWN + 1)):
        raise FileRefused(first)


def _refuse_problems(problems: Iterable[Problem], plan: Plan) -> None:
    def placed(problem: Problem) -> Fault:
        if place := plan.places.get((problem.table, problem.key)):
            return Fault(place.at(problem.field), sentence_of(problem))
        return Fault(Location(), describe(problem))

    _refuse(map(placed, problems))


class _Merge:
    def __init__(
        self, draft: Draft, known: Mapping[str, Origin], author_id: int | None, keep_draft: bool
    ) -> None:
        self.draft, self.origins, self.keep_draft = draft, known, keep_draft
        self.before, self.live = _rows_of(draft), by_id(live_tables())
        self.rows = dict(self.before)
        self.places: dict[RowId, Location] = {}
        self.conflicts: list[Change] = []
        self.left_alone: list[Change] = []
        self.taken_whole: set[RowId] = set()
        self.fields = {name: fields_of(model) for name, model in content_models().items()}
        self.edited_by_others = {
            row_id for row_id, authors in authors_by_row().items() if authors.keys() - {author_id}
        }

    def add(self, record: Record) -> Iterator[Fault]:
        row_id, place = record.id, record.place
        if first := self.places.get(row_id):
            text = _("The key “{key}” is already used: {place}.")
            yield Fault(place.at(KEY), text.format(key=row_id[1], place=first))
            return
        self.places[row_id] = place
        defaults = _defaults(self.fields[record.table].values())
        if row_id in self.before:
            row = self._updated(record)
        elif self._stays_deleted(record, row := defaults | record.values):
            return
        elif missing := [n for n in self.fields[record.table] if n not in (*row, *record.unsaid)]:
            yield Fault(place.at(KEY), self._no_such_row(row_id, missing))
            return
        self.rows[row_id] = row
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

    def _updated(self, record: Record) -> Row:
        present = self.before[record.id]
        if origin := self.origins.get(record.exported_from):
            cells = merge_cells(origin.rows.get(record.id, {}), record.values, present)
        else:
            cells = self._taken_whole(record)
        if cells.contested:
            self.conflicts.append(Change(record.table, present, present | cells.contested))
        if cells.outdated:
            self.left_alone.append(Change(record.table, present | cells.outdated, present))
        return present | cells.agreed | ({} if self.keep_draft else cells.contested)

    def _taken_whole(self, record: Record) -> Merged:
        """Any cell may be an old value, so it contests another designer's unpublished one."""
        self.taken_whole.add(record.id)
        present, live = self.before[record.id], self.live.get(record.id, {})
        cells = merge_cells(present, record.values, present)
        if record.id in self.edited_by_others:
            for name in cells.agreed.keys() & present.keys():
                if present[name] != live.get(name):
                    cells.contested[name] = cells.agreed.pop(name)
        return cells

    def _stays_deleted(self, record: Record, row: Row) -> bool:
        """A row deleted or renamed since the export only returns if the file changes it."""
        origin = self.origins.get(record.exported_from)
        if not origin or not (exported := origin.rows.get(record.id)):
            return False
        if exported | record.values == exported:
            return True
        self.conflicts.append(Change(record.table, None, exported | row))
        return self.keep_draft

    def _no_such_row(self, row_id: RowId, missing: list[str]) -> str:
        table, key = row_id
        sentences = [_("No row has the key “{key}”.").format(key=key)]
        keys = [other for its_table, other in self.before if its_table == table]
        if close := get_close_matches(key[:_LONGEST_KEY], keys, n=1):
            sentences.append(_("Did you mean “{key}”?").format(key=close[0]))
        needs = _("A new row also needs these columns: {columns}.")
        return " ".join([*sentences, needs.format(columns=", ".join(missing))])


def _defaults(fields: Iterable["models.Field[Any, Any]"]) -> Row:
    return {
        field.name: field.get_default() if field.has_default() else empty_value(field)
        for field in fields
        if field.has_default() or field.blank
    }
