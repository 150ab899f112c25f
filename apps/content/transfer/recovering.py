"""Bringing discarded work back, as if it were a file exported from the release of its time."""

from collections.abc import Mapping

from django.db import transaction

from apps.content import operations, queries
from apps.content.models import Discard
from apps.content.registry import content_models
from apps.content.rules.changes import RowId
from apps.content.rules.packs import Row
from apps.content.transfer.faults import Location
from apps.content.transfer.importing import Plan, carry_out, merged
from apps.content.transfer.origins import Origin
from apps.content.transfer.sheets import NOT_READY, Record


def plan_recovery(
    discard: Discard, draft: queries.Draft, only_of: int | None = None, keep_draft: bool = False
) -> Plan:
    """Work in progress comes back as it was, even if it could not be published yet."""
    lost = discard.rows
    wanted = lost if only_of is None else _work_of(discard, only_of)
    return plan_return({each: lost[each] for each in wanted}, discard.release, draft, keep_draft)


def plan_return(
    rows: Mapping[RowId, Row], release: int, draft: queries.Draft, keep_draft: bool = False
) -> Plan:
    """For rows that left the draft while `release` was live."""
    records = []
    for row_id in sorted(rows):
        values, stored = rows[row_id], draft.rows.get(row_id)
        if stored and stored.published:
            values = values | {NOT_READY: False}
        records.append(Record(row_id[0], Location(" ".join(row_id)), values))
    origin = Origin.of(release, queries.tables_of_release(release))
    return merged(records, draft, {"": origin}, keep_draft=keep_draft)


@transaction.atomic
def recover(
    discard: Discard, user_id: int, only_of: int | None, previewed: str, keep_draft: bool
) -> Plan:
    """`previewed` is the digest of the plan that was shown. Rows return under their authors."""
    operations.lock_draft()
    draft = queries.Draft()
    plan = plan_recovery(discard, draft, only_of)
    if previewed != plan.digest:
        raise operations.DraftMoved
    if keep_draft:
        plan = plan_recovery(discard, draft, only_of, keep_draft)
    carry_out(plan, user_id)
    back = {change.id for change in plan.changes}
    for edit in discard.edits.all():
        operations.note_edits(edit.author_id, back & {(edit.table, edit.key)})
    return plan


def _work_of(discard: Discard, author_id: int) -> set[RowId]:
    """Their rows, and the new rows that those cannot do without."""
    lost, known = discard.rows, content_models()
    new = {change.id for change in queries.changes_lost_in(discard) if change.before is None}
    waiting = list(discard.edits.filter(author=author_id).values_list("table", "key"))
    found: set[RowId] = set()
    while waiting:
        found.add(row_id := waiting.pop())
        waiting += (known[row_id[0]].references_in(lost[row_id]) & new) - found
    return found
