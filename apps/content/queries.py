import hashlib
import json
from collections import defaultdict
from datetime import date
from functools import lru_cache

from django.db.models import QuerySet

from apps.content import dates
from apps.content.models import ContentRow, Discard, DraftEdit, LostEdit, Release
from apps.content.registry import content_models
from apps.content.rules import packs
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.changes import Change, RowId, by_id, changes_between
from apps.content.rules.packs import Row, Tables
from apps.core.prepared import prepared


def live_content() -> Catalogue:
    for number, digest, day in _newest():
        return _catalogue(number, digest, day)
    raise Release.DoesNotExist


def content_of_release(number: int) -> Catalogue:
    return _catalogue(*Release.objects.values_list("number", "digest", "day").get(number=number))


def calendar_is_behind(today: date) -> bool:
    """Whether a period has begun or ended since the live release's day."""
    live = live_content()
    runs = dates.offered_until(live, today)
    return bool(runs) and (live.day is None or runs != dates.offered_until(live, live.day))


def live_number() -> int:
    return Release.objects.values_list("number", flat=True).first() or 0


def live_tables() -> Tables:
    latest = Release.objects.values_list("number", "digest").first()
    return _tables(*latest) if latest else {}


def tables_of_release(number: int) -> Tables:
    return _tables(*Release.objects.values_list("number", "digest").get(number=number))


class Draft:
    """The designers' rows, read once.

    A row that is not ready stays out of `tables`, and so does a new row that refers to it.
    """

    def __init__(self) -> None:
        self.rows: dict[RowId, ContentRow] = {}
        self.held_back: set[RowId] = set()
        ready: Tables = {}
        by_id: dict[tuple[type | None, int], ContentRow] = {}
        for name, model in content_models().items():
            references = [field for field in model.pack_fields() if field.is_relation]
            for row in model._default_manager.order_by("key"):
                targets = [
                    by_id.get((f.related_model, getattr(row, f.attname))) for f in references
                ]
                for field, target in zip(references, targets, strict=True):
                    if target:
                        setattr(row, field.name, target)
                self.rows[name, row.key] = by_id[model, row.pk] = row
                waits = any(each and each.id_in_packs in self.held_back for each in targets)
                if not row.published and (row.not_ready or waits):
                    self.held_back.add((name, row.key))
                else:
                    ready.setdefault(name, []).append(row.as_row())
        self.tables = packs.merge([ready])

    @property
    def changes(self) -> list[Change]:
        return changes_between(live_tables(), self.tables)

    @property
    def unpublished(self) -> dict[RowId, Row]:
        """Every row that differs from the live release, ready or not."""
        live = by_id(live_tables())
        return {
            row_id: row.as_draft_row()
            for row_id, row in self.rows.items()
            if row.as_row() != live.get(row_id)
        }

    def users(self) -> dict[RowId, list[ContentRow]]:
        """The rows that refer to each row."""
        users = defaultdict(list)
        for row in self.rows.values():
            for target in row.references():
                users[target].append(row)
        return users


def draft_tables() -> Tables:
    return Draft().tables


def digest_of(tables: Tables) -> str:
    return hashlib.sha256(json.dumps(packs.pack(tables), sort_keys=True).encode()).hexdigest()


def digest_of_step(tables: Tables) -> str:
    """Of going from the live release to `tables`: what a confirmation shows."""
    return f"{live_number()}-{digest_of(tables)}"


def changes_lost_in(discard: Discard) -> list[Change]:
    live = by_id(tables_of_release(discard.release))
    return [Change(row_id[0], live.get(row_id), row) for row_id, row in discard.rows.items()]


def discards_unknown_to(user_id: int) -> QuerySet[Discard]:
    unread = LostEdit.objects.filter(author=user_id, told=False).values("discard")
    return Discard.objects.filter(pk__in=unread).select_related("author").defer("pack")


def discard_that_reset(row: ContentRow) -> Discard | None:
    """The discard that gave the row its present values, if nobody has saved it since."""
    table, key = row.id_in_packs
    if DraftEdit.objects.filter(table=table, key=key).exists():
        return None
    since_publication = Discard.objects.filter(release=live_number())
    return next((each for each in since_publication if (table, key) in each.rows), None)


def authors_by_row(
    edits: QuerySet[DraftEdit] | QuerySet[LostEdit] | None = None,
) -> dict[RowId, dict[int, str]]:
    """Who has edited each row since it was last published: their names by id."""
    authors: dict[RowId, dict[int, str]] = defaultdict(dict)
    oldest_first = (DraftEdit.objects.all() if edits is None else edits).order_by("pk")
    columns = "table", "key", "author", "author__username"
    for table, key, author_id, name in oldest_first.values_list(*columns):
        authors[table, key][author_id] = name
    return authors


@prepared
def _newest() -> QuerySet[Release, tuple[int, str, date | None]]:
    return Release.objects.order_by("-number").values_list("number", "digest", "day")[:1]


# The digest is part of the key because a restored database can reuse a release number.
@lru_cache(maxsize=4)
def _tables(number: int, digest: str) -> Tables:
    return packs.unpack(Release.objects.get(number=number).pack)


@lru_cache(maxsize=4)
def _catalogue(number: int, digest: str, day: date | None) -> Catalogue:
    return dates.on_day(_tables(number, digest), day, number)
