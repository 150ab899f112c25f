from dataclasses import dataclass
from functools import lru_cache

from apps.content.models import Release
from apps.content.registry import content_models
from apps.content.rules import packs
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.packs import Row, Tables


@dataclass(frozen=True)
class Change:
    """A draft row that differs from the live one; `live` is None for a new row."""

    table: str
    live: Row | None
    draft: Row

    @property
    def fields(self) -> list[str]:
        live = self.live or {}
        return [name for name, value in self.draft.items() if live.get(name) != value]


def live_content() -> Catalogue:
    return _catalogue(*Release.objects.values_list("number", "digest").latest("number"))


def content_of_release(number: int) -> Catalogue:
    return _catalogue(*Release.objects.values_list("number", "digest").get(number=number))


def live_tables() -> Tables:
    latest = Release.objects.values_list("number", "digest").first()
    return _tables(*latest) if latest else {}


def draft_tables() -> Tables:
    tables = {}
    for name, model in content_models().items():
        references = [field.name for field in model.pack_fields() if field.is_relation]
        rows = model._default_manager.select_related(*references)
        tables[name] = [row.as_row() for row in rows]
    return packs.merge([tables])


def pending_changes() -> list[Change]:
    live = {(name, row["key"]): row for name, rows in live_tables().items() for row in rows}
    return [
        Change(name, published, row)
        for name, rows in draft_tables().items()
        for row in rows
        if (published := live.get((name, row["key"]))) != row
    ]


# The digest is part of the key because a restored database can reuse a release number.
@lru_cache(maxsize=4)
def _tables(number: int, digest: str) -> Tables:
    return packs.unpack(Release.objects.get(number=number).pack)


@lru_cache(maxsize=4)
def _catalogue(number: int, digest: str) -> Catalogue:
    return Catalogue(_tables(number, digest), release=number)
