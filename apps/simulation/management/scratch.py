"""What the commands that play in a scratch database share."""

import gc

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from apps.content.operations import read_packs
from apps.content.queries import draft_tables, live_tables
from apps.content.rules.packs import Tables
from apps.content.rules.problems import InvalidContent
from apps.content.validation import problems_in
from apps.game.management.base import is_set_up
from apps.game.operations.setup import set_up
from apps.simulation.scratch import PACK_VARIABLE

_ALONE_AND_DISPOSABLE = (
    "journal_mode = MEMORY",
    "locking_mode = EXCLUSIVE",
    "synchronous = OFF",
    "cache_size = -64000",
)


def content_to_play(draft: bool) -> Tables:
    """Before `setup`, the starter content."""
    if not is_set_up():
        return read_packs(settings.STARTER_CONTENT)
    tables = draft_tables() if draft else live_tables()
    if problems := problems_in(tables):
        raise InvalidContent(problems)
    return tables


def create_scratch_world(seed: int, tables: Tables) -> None:
    if is_set_up():
        raise CommandError(f"{PACK_VARIABLE} is set, but this database is in use.")
    # Tables come far faster from the models. On PostgreSQL, migrations also tune their storage.
    if connection.vendor == "sqlite":
        settings.MIGRATION_MODULES = {app.label: None for app in apps.get_app_configs()}
    call_command("migrate", run_syncdb=True, interactive=False, verbosity=0)
    set_up(seed, tables)


def create_world_to_play(seed: int, tables: Tables) -> None:
    """For one process alone, which throws it away: SQLite need not share its file or guard it."""
    create_scratch_world(seed, tables)
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            for pragma in _ALONE_AND_DISPOSABLE:
                cursor.execute(f"PRAGMA {pragma}")
    # What is loaded by now stays to the end, so the collector need not go through it again.
    gc.freeze()
