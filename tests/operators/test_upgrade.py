"""A later version of the game, in a process of its own, takes over a copy of today's world."""

from contextlib import contextmanager

import pytest
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from apps.content.operations import publish
from apps.game.operations.tick import run_batch, run_scheduled_tick
from apps.world.models import Batch, World
from apps.zoo.models import Species
from tests.support.busy_world import busy_world
from tests.support.game import run_ticks
from tests.support.operators import run
from tests.support.stack import database_url

NEXT = "tests.operators.next_version"


@contextmanager
def copy_of_the_database():
    creation = connection.creation
    connection.close()
    creation.clone_test_db("upgraded", verbosity=0)
    try:
        yield database_url(creation.get_test_db_clone_settings("upgraded")["NAME"])
    finally:
        creation.destroy_test_db(verbosity=0, suffix="upgraded")


def test_an_upgrade_in_mid_tick_keeps_edits_releases_and_backups(stack, settings):
    busy_world()
    Species.objects.filter(key="fox").update(price=500)
    publish()
    Species.objects.filter(key="duck").update(price=70)
    run_ticks(1)
    settings.TICK_BATCH_SIZE, queue = 2, []
    World.objects.update(tick_started_at=None)
    run_scheduled_tick(queue.append)
    run_batch(queue[0], queue.append)
    assert (World.objects.get().pinned_release, Batch.objects.count()) == (2, 2)

    with copy_of_the_database() as url:
        follow = f"from {NEXT}.procedure import follow; follow()"
        later = {"DJANGO_SETTINGS_MODULE": f"{NEXT}.settings", "BUILAZOO_LEASE_SECONDS": "600"}
        stack.run("shell", "--command", follow, DATABASE_URL=url, **later)


def test_an_earlier_version_does_not_touch_an_upgraded_database(world, tmp_path):
    MigrationRecorder(connection).record_applied("zoo", "9999_later")
    for command in ["setup"], ["backup", tmp_path], ["restore", tmp_path / "game.zip"]:
        with pytest.raises(CommandError, match="of a newer version"):
            run(*command)
