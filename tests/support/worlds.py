"""A new world for each test. Only the first of each kind is set up: the others copy its rows."""

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.utils import timezone

from apps.game.operations.setup import define_roles, set_up
from apps.world.models import World
from tests.support.content import fixed_tables

_rows_by_kind = {}


def fixed_world(**changes):
    """From seed 1 and the tests' content, with the changes that `fixed_tables` takes."""
    return _new_world(repr(changes), lambda: set_up(seed=1, starter=fixed_tables(**changes)))


def starter_world():
    return _new_world("starter", lambda: set_up(seed=1))


def _new_world(kind, set_up_first):
    assert not World.objects.exists(), "call set_up to bring a world up to date"
    if kind not in _rows_by_kind:
        before = _stored_rows()
        world = set_up_first()
        _rows_by_kind[kind] = {
            model: table for model, table in _stored_rows().items() if model not in before
        }
        return world
    with transaction.atomic():
        _insert(_rows_by_kind[kind])
        # Not copied: permissions get new ids whenever a test flushes the database.
        define_roles()
        World.objects.update(running_since=timezone.now())
    return World.objects.get()


def _stored_rows():
    stored = {}
    with connection.cursor() as cursor:
        for model in apps.get_models(include_auto_created=True):
            if model._meta.app_config.name.startswith("apps.") and not model._meta.proxy:
                cursor.execute(f"SELECT * FROM {model._meta.db_table}")
                if rows := cursor.fetchall():
                    stored[model] = rows
    return stored


def _insert(stored):
    with connection.cursor() as cursor:
        for model, rows in stored.items():
            places = ", ".join(["%s"] * len(rows[0]))
            cursor.executemany(f"INSERT INTO {model._meta.db_table} VALUES ({places})", rows)
        for statement in connection.ops.sequence_reset_sql(no_style(), stored):
            cursor.execute(statement)
