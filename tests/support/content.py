import json
from functools import cache
from pathlib import Path

from django.conf import settings

from apps.content.operations import read_packs
from apps.content.queries import Draft
from apps.content.rules import packs
from apps.content.rules.catalogue import Catalogue

FIXED = Path(__file__).with_name("fixed-content.json")


def fixed_tables(**changes):
    """The tests' content. `species={"rabbit": {"appeal": 2}}` changes one row."""
    tables = packs.unpack(json.loads(FIXED.read_bytes()))
    for table, by_key in changes.items():
        rows = {row["key"]: row for row in tables[table]}
        for key, values in by_key.items():
            rows[key].update(values)
    return tables


def fixed_content(**changes):
    return Catalogue(fixed_tables(**changes), release=1)


@cache
def starter_content():
    """The content that ships, with no database."""
    return Catalogue(read_packs(settings.STARTER_CONTENT), release=1)


def pending_changes():
    return Draft().changes
