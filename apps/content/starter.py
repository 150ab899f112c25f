"""Offering designers the starter values that an upgrade has changed."""

import hashlib
from collections.abc import Collection, Mapping

from django.db import transaction

from apps.content import operations
from apps.content.models import Answer, Starter, StarterChange
from apps.content.queries import Draft, tables_of_release
from apps.content.rules import packs
from apps.content.rules.changes import RowId, by_id, by_table
from apps.content.rules.packs import Row, Tables
from apps.content.rules.problems import InvalidContent
from apps.content.rules.starter import Update
from apps.content.transfer.checking import new_row_problems


@transaction.atomic
def note_starter(starter: Tables) -> None:
    """Compare it with the one that the world last saw. The draft already has its new rows."""
    operations.lock_draft()
    starter = operations.with_defaults(starter)
    seen, shipped = by_id(_last_starter()), by_id(starter)
    if shipped.items() <= seen.items():
        return
    rows, earlier = Draft().rows, {each.row_id: each for each in StarterChange.objects.all()}
    for row_id, new in shipped.items():
        if (old := seen.get(row_id)) == new:
            continue
        if change := earlier.get(row_id):
            # An update that nobody answered is folded into this one.
            old = old if change.answer else change.old_row
            change.delete()
        if row_id in rows and Update(row_id, old, rows[row_id].as_row(), new).fields:
            table, key = row_id
            StarterChange.objects.create(
                table=table, key=key, old=old and _packed(table, old), new=_packed(table, new)
            )
    Starter.objects.update_or_create({"pack": packs.pack(starter)}, pk=1)


def updates_for(draft: Draft) -> list[Update]:
    """Those that would change something, answered or not."""
    every = (
        Update(each.row_id, each.old_row, row.as_row(), each.new_row, bool(each.answer))
        for each in StarterChange.objects.all()
        if (row := draft.rows.get(each.row_id))
    )
    return [update for update in every if update.fields]


def count_waiting(draft: Draft) -> int:
    return sum(not update.answered for update in updates_for(draft))


def digest_of_updates(updates: list[Update]) -> str:
    return hashlib.sha256(repr(updates).encode()).hexdigest()


@transaction.atomic
def answer_updates(
    chosen: Mapping[RowId, Collection[str]], author_id: int | None, shown: str | None = None
) -> list[RowId]:
    """Put the chosen fields' new values in the draft, and stop asking about the others.

    `shown` is the `digest_of_updates` that the author saw. Returns the rows that changed.
    """
    operations.lock_draft()
    draft = Draft()
    updates = updates_for(draft)
    if shown is not None and shown != digest_of_updates(updates):
        raise operations.DraftMoved
    taken = {each.id: each.taking(chosen[each.id]) for each in updates if each.id in chosen}
    before = {row_id: row.as_row() for row_id, row in draft.rows.items()}
    if problems := list(new_row_problems(before, before | taken, taken)):
        raise InvalidContent(problems)
    written = operations.write_draft(by_table(taken), author_id)
    changes = StarterChange.objects.all()
    changes.filter(answer="").update(answer=Answer.DECLINED)
    changes.of_rows(written).update(answer=Answer.TAKEN)
    return written


def _last_starter() -> Tables:
    """Until an upgrade changes it, it is the first release."""
    stored = Starter.objects.first()
    return operations.with_defaults(packs.unpack(stored.pack) if stored else tables_of_release(1))


def _packed(table: str, row: Row) -> Row:
    return packs.pack({table: [row]})
