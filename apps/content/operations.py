"""Writing the draft, publishing it, and going back."""

import json
from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta
from pathlib import Path

from django.db import connection, transaction
from django.utils import timezone

from apps.content import queries
from apps.content.models import (
    Answer,
    ContentRow,
    Discard,
    DraftEdit,
    LostEdit,
    Release,
    StarterChange,
)
from apps.content.registry import content_models
from apps.content.rows_field import RowsField
from apps.content.rules import changes, packs
from apps.content.rules.changes import Change, RowId
from apps.content.rules.packs import Row, Tables
from apps.content.rules.problems import InvalidContent, Problem
from apps.content.validation import problems_in
from apps.core.rules.text import gettext_noop

DISCARDS_KEPT_FOR = timedelta(days=90)


class DraftMoved(Exception):
    """The content is no longer what was reviewed."""


@transaction.atomic
def publish(
    author_id: int | None = None, note: str = "", reviewed: str | None = None
) -> Release | None:
    """Make the draft live, or raise `InvalidContent`. With nothing new, there is no release.

    `reviewed` is the `digest_of_step` that the author saw, if they looked.
    """
    lock_draft()
    draft = queries.Draft()
    _require_unmoved(reviewed, draft.tables)
    _require_valid(draft.tables)
    release = _store(draft.tables, author_id, note, timezone.localdate())
    _forget_edits(but=draft.held_back)
    return release


def rollback_tables(number: int) -> Tables:
    needed = [name for name, model in content_models().items() if model.spec.fixed_keys]
    return changes.rolled_back(queries.live_tables(), queries.tables_of_release(number), needed)


@transaction.atomic
def roll_back(
    number: int, author_id: int | None = None, note: str = "", reviewed: str | None = None
) -> Release | None:
    """Publish an earlier release anew. The draft follows, and its pending edits stay pending."""
    lock_draft()
    _require_unmoved(reviewed, tables := rollback_tables(number))
    return publish_beside_draft(tables, author_id, note)


@transaction.atomic
def publish_beside_draft(tables: Tables, author_id: int | None, note: str = "") -> Release | None:
    """Make other tables live. The draft follows, and its pending edits stay pending."""
    lock_draft()
    live = queries.live_tables()
    _require_valid(tables)
    write_draft(changes.without(tables, changes.by_id(live)))
    release = _store(tables, author_id, note, timezone.localdate())
    write_draft(changes.rebased(queries.draft_tables(), live, tables))
    return release


@transaction.atomic
def take_changes_out(reviewed: str | None = None) -> list[Change]:
    """Return what publishing would change, and undo it in the draft. It must be valid."""
    lock_draft()
    draft = queries.Draft()
    _require_unmoved(reviewed, draft.tables)
    _require_valid(draft.tables)
    going = draft.changes
    new = {change.id for change in going if change.before is None}
    message = gettext_noop("It needs a new row that would leave the draft. Make it ready first.")
    if stranded := sorted(each for each in draft.held_back if draft.rows[each].references() & new):
        raise InvalidContent(Problem(*row_id, "key", message) for row_id in stranded)
    write_draft(queries.live_tables())
    for name, model in reversed(content_models().items()):
        model._default_manager.filter(key__in=[k for table, k in new if table == name]).delete()
    _forget_edits(but=draft.held_back)
    return going


@transaction.atomic
def turn_calendar() -> Release | None:
    """Publish the live content anew if a period has begun or ended.

    Ticks, zoos and caches all follow the release, so nothing else has to watch the date.
    """
    lock_draft()
    if not queries.calendar_is_behind(today := timezone.localdate()):
        return None
    live = Release.objects.latest("number")
    return Release.objects.create(
        number=live.number + 1, pack=live.pack, digest=live.digest, day=today, by_calendar=True
    )


def offer_starter_values_again(dropped: Collection[RowId]) -> None:
    """Those that were taken for these rows, and will not be published after all."""
    StarterChange.objects.filter(answer=Answer.TAKEN).of_rows(dropped).update(answer="")


@transaction.atomic
def discard_draft(author_id: int | None = None, reviewed: str | None = None) -> None:
    """Back to the live release. Rows that were never published are deleted, ready or not."""
    lock_draft()
    unpublished = queries.Draft().unpublished
    _require_unmoved(reviewed, changes.by_table(unpublished))
    _keep_discarded(author_id, unpublished)
    offer_starter_values_again(unpublished)
    write_draft(queries.live_tables())
    for model in reversed(content_models().values()):
        model._default_manager.filter(published=False).delete()
    _forget_edits(but=())


def note_deletion(author_id: int | None, rows: Iterable[ContentRow]) -> None:
    """Before rows are deleted. If they hold another designer's work, it is kept as a discard."""
    going = {row.id_in_packs: row.as_draft_row() for row in rows}
    authors = queries.authors_by_row()
    if any(authors[row_id].keys() - {author_id} for row_id in going):
        _keep_discarded(author_id, going)
    for table, key in going:
        DraftEdit.objects.filter(table=table, key=key).delete()


def follow_new_key(old: RowId, key: str) -> None:
    """Small tables name rows by key, where a foreign key would have followed by itself."""
    for row in queries.Draft().users()[old]:
        for field in row.own_fields():
            if isinstance(field, RowsField):
                lines = getattr(row, field.name)
                setattr(row, field.name, [field.renamed(line, old, key) for line in lines])
        row.save()
    DraftEdit.objects.filter(table=old[0], key=key).delete()
    DraftEdit.objects.filter(table=old[0], key=old[1]).update(key=key)


@transaction.atomic
def write_draft(tables: Tables, author_id: int | None = None) -> list[RowId]:
    """Add or replace whole, valid rows by key. Returns those that changed."""
    lock_draft()
    stored, written = queries.Draft().rows, []
    for name, model in content_models().items():
        targets = model.referred_tables()
        new = []
        for row in tables.get(name, []):
            present = stored.get((name, row["key"]))
            if present and present.as_row() == row:
                continue
            values = row | {
                field: stored[table, row[field]] if row[field] else None
                for field, table in targets.items()
            }
            if present:
                for field, value in values.items():
                    setattr(present, field, value)
                present.save()
            else:
                new.append(stored.setdefault((name, row["key"]), model(**values)))
            written.append((name, row["key"]))
        model._default_manager.bulk_create(new)
    if author_id:
        note_edits(author_id, written)
    return written


def note_edits(author_id: int, rows: Iterable[RowId]) -> None:
    edits = [DraftEdit(table=table, key=key, author_id=author_id) for table, key in rows]
    DraftEdit.objects.bulk_create(edits, ignore_conflicts=True)


@transaction.atomic
def add_starter_rows(starter: Tables) -> Release | None:
    """Add the rows that the draft and the live release lack, leaving pending edits pending.

    One that clashes with what designers have published waits in the draft, as not ready.
    """
    lock_draft()
    live, starter = queries.live_tables(), with_defaults(starter)
    everything = packs.merge([live, starter])
    fitting = everything
    if problems := problems_in(everything):
        if problems_in(starter):
            raise InvalidContent(problems)
        fitting = _without_misfits(everything, live, problems)
    present, ready = queries.Draft().rows, changes.by_id(fitting)
    write_draft(
        {
            name: [
                row | {"not_ready": (name, row["key"]) not in ready}
                for row in rows
                if (name, row["key"]) not in present
            ]
            for name, rows in everything.items()
        }
    )
    return _store(fitting, None, "", _live_day())


@transaction.atomic
def correct_starter_value(row_id: RowId, column: str, wrong: object, starter: Tables) -> None:
    """Publish the starter's value in place of one that an earlier version shipped by mistake.

    It is done once: a cell that has ever been published with another value is the designers'.
    """
    lock_draft()
    live, right = queries.live_tables(), changes.by_id(starter).get(row_id, {}).get(column, wrong)
    history = (
        changes.by_id(queries.tables_of_release(number)).get(row_id)
        for number in range(queries.live_number(), 0, -1)
    )
    if right == wrong or any(row and row[column] != wrong for row in history):
        return
    tables = packs.merge([{row_id[0]: [changes.by_id(live)[row_id] | {column: right}]}, live])
    publish_beside_draft(tables, None)


def _without_misfits(tables: Tables, live: Tables, problems: list[Problem]) -> Tables:
    """Leave out the new rows that are blamed, or all if none is, until the rest is valid."""
    needed = {(n, key) for n, model in content_models().items() for key in model.spec.fixed_keys}
    optional = changes.by_id(tables).keys() - changes.by_id(live).keys() - needed
    left = problems
    while left:
        misfits = optional & {(problem.table, problem.key) for problem in left} or optional
        if not misfits:
            raise InvalidContent(problems)
        optional = optional - misfits
        tables = changes.without(tables, misfits)
        left = problems_in(tables)
    return tables


def read_packs(folder: Path) -> Tables:
    paths = sorted(folder.glob("*.json"))
    return packs.merge(packs.unpack(json.loads(path.read_bytes())) for path in paths)


def with_defaults(tables: Tables) -> Tables:
    """A pack may leave out the columns that have a default."""
    known = content_models()

    def defaults(name: str) -> Row:
        fields = known[name].pack_fields() if name in known else []
        return {field.name: field.get_default() for field in fields if field.has_default()}

    return {name: [defaults(name) | row for row in rows] for name, rows in tables.items()}


def _require_unmoved(reviewed: str | None, tables: Tables) -> None:
    if reviewed is not None and reviewed != queries.digest_of_step(tables):
        raise DraftMoved


def _keep_discarded(author_id: int | None, rows: Mapping[RowId, Row]) -> None:
    if not rows:
        return
    Discard.objects.filter(discarded_at__lt=timezone.now() - DISCARDS_KEPT_FOR).delete()
    discard = Discard.objects.create(
        author_id=author_id, release=queries.live_number(), pack=packs.pack(changes.by_table(rows))
    )
    authors = queries.authors_by_row()
    LostEdit.objects.bulk_create(
        LostEdit(discard=discard, table=table, key=key, author_id=each, told=each == author_id)
        for table, key in rows
        for each in authors[table, key]
    )


def _require_valid(tables: Tables) -> None:
    if tables != queries.live_tables() and (problems := problems_in(tables)):
        raise InvalidContent(problems)


def _live_day() -> date | None:
    """Setting up reads no clock, so that a simulation is the same on any day."""
    return Release.objects.values_list("day", flat=True).first()


def _store(tables: Tables, author_id: int | None, note: str, day: date | None) -> Release | None:
    if tables == queries.live_tables():
        return None
    for name, model in content_models().items():
        keys = [row["key"] for row in tables.get(name, [])]
        fresh = model._default_manager.filter(published=False, key__in=keys)
        fresh.update(published=True, not_ready=False)
    return Release.objects.create(
        number=queries.live_number() + 1,
        pack=packs.pack(tables),
        digest=queries.digest_of(tables),
        author_id=author_id,
        note=note,
        day=day,
    )


def _forget_edits(but: Iterable[RowId]) -> None:
    kept = set(but)
    done = [edit.pk for edit in DraftEdit.objects.all() if (edit.table, edit.key) not in kept]
    DraftEdit.objects.filter(pk__in=done).delete()


def lock_draft() -> None:
    """Until the transaction ends, nobody else saves, imports or publishes content."""
    # On SQLite the transaction already holds the only write lock.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext('builazoo.publish'))")
