"""Publishing, and bringing the starter content in."""

import hashlib
import json
from pathlib import Path
from typing import Any

from django.db import connection, transaction

from apps.content import queries
from apps.content.models import ContentRow, Release
from apps.content.registry import content_models
from apps.content.rules import packs
from apps.content.rules.packs import Row, Tables
from apps.content.rules.problems import InvalidContent
from apps.content.validation import problems_in


@transaction.atomic
def publish(author_id: int | None = None, note: str = "") -> Release | None:
    """Make the draft live, or raise `InvalidContent`. With nothing new, there is no release."""
    _wait_for_other_publishers()
    return _release(queries.draft_tables(), author_id, note)


@transaction.atomic
def add_starter_rows(starter: Tables) -> Release | None:
    """Add the rows that the draft and the live release lack, leaving pending edits pending."""
    _wait_for_other_publishers()
    known = content_models()
    completed = {
        name: [_with_defaults(known[name], row) if name in known else row for row in rows]
        for name, rows in starter.items()
    }
    tables = packs.merge([queries.live_tables(), completed])
    if problems := problems_in(tables):
        raise InvalidContent(problems)
    for name, model in known.items():
        present = set(model._default_manager.values_list("key", flat=True))
        _insert(model, [row for row in tables.get(name, []) if row["key"] not in present])
    return _release(tables, None, "")


def read_packs(folder: Path) -> Tables:
    paths = sorted(folder.glob("*.json"))
    return packs.merge(packs.unpack(json.loads(path.read_bytes())) for path in paths)


def _release(tables: Tables, author_id: int | None, note: str) -> Release | None:
    if tables == queries.live_tables():
        return None
    if problems := problems_in(tables):
        raise InvalidContent(problems)
    for name, model in content_models().items():
        keys = [row["key"] for row in tables.get(name, [])]
        model._default_manager.filter(published=False, key__in=keys).update(published=True)
    pack = packs.pack(tables)
    return Release.objects.create(
        number=(Release.objects.values_list("number", flat=True).first() or 0) + 1,
        pack=pack,
        digest=hashlib.sha256(json.dumps(pack, sort_keys=True).encode()).hexdigest(),
        author_id=author_id,
        note=note,
    )


def _with_defaults(model: type[ContentRow], row: Row) -> Row:
    optional = (field for field in model.pack_fields() if field.has_default())
    return {field.name: field.get_default() for field in optional} | row


def _insert(model: type[ContentRow], rows: list[Row]) -> None:
    targets: dict[str, dict[str, Any]] = {
        field.name: field.related_model._default_manager.in_bulk(field_name="key")  # type: ignore[union-attr]
        for field in model.pack_fields()
        if field.is_relation and rows
    }
    model._default_manager.bulk_create(
        model(**row | {name: by_key.get(row[name]) for name, by_key in targets.items()})
        for row in rows
    )


def _wait_for_other_publishers() -> None:
    # On SQLite the transaction already holds the only write lock.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext('builazoo.publish'))")
