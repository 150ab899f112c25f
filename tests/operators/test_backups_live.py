"""Backups beside real processes, and from one kind of database to the other."""

import re
from http.client import HTTPConnection

import pytest
from django.db import connection

from apps.accounts.models import User
from apps.accounts.operations import api_token
from apps.game.queries.audit import audit
from apps.operators.models import LogbookEntry
from apps.world.queries import current_tick
from tests.support.busy_world import busy_world
from tests.support.game import PASSWORD, new_zoo, run_ticks
from tests.support.operators import run
from tests.support.races import PATIENCE_SECONDS, wait_until
from tests.support.stack import assert_nothing_was_lost, see_ticks
from tests.support.state import state_after, stored_state

CELERY = pytest.param("celery", marks=pytest.mark.redis_server)


@pytest.fixture
def players(stack, tmp_path, settings):
    settings.BUILAZOO_HOME = settings.STARTER_CONTENT = tmp_path
    return busy_world()


@pytest.mark.parametrize("runner", [CELERY if connection.vendor == "postgresql" else "play"])
def test_a_running_game_is_backed_up_restored_and_plays_on(stack, players, tmp_path, runner):
    if runner == "celery":
        stack.redis_server()
        stack.worker()
        stack.beat()
    else:
        play = stack.play()
    token = api_token(players[0].owner)
    see_ticks(1)
    run("backup", tmp_path / "game.zip")
    new_zoo("latecomer")
    see_ticks(2)
    replaced = current_tick()

    *_, restored = run("restore", tmp_path / "game.zip")

    assert int(re.search(r"at tick (\d+)", restored)[1]) < replaced
    assert not User.objects.filter(username="latecomer").exists()
    assert [entry.code for entry in LogbookEntry.objects.all()] == ["RESTORED", "BACKED_UP"]
    see_ticks(2)
    assert_nothing_was_lost()
    if runner == "play":
        port = wait_until(lambda: re.search(r"127\.0\.0\.1:(\d+)/", stack.said(play)))[1]
        web = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        stack.callback(web.close)
        web.request("GET", "/api/v1/zoo/", headers={"Authorization": f"Token {token}"})
        assert web.getresponse().status == 200


@pytest.mark.postgresql
def test_a_world_played_on_sqlite_moves_to_postgresql_as_it_is(stack, players, tmp_path):
    """It goes to SQLite first, so that the same ticks can be played on both."""
    run("backup", tmp_path / "start.zip")
    expected = state_after(lambda: run_ticks(4))
    on_sqlite = """
from django.core.management import call_command
for command in "restore start.zip", "tick --count 4", "audit", "backup moved.zip":
    call_command(*command.split())
"""
    stack.run("shell", "--command", on_sqlite, DATABASE_URL="")
    assert (tmp_path / "home" / "builazoo.sqlite3").exists()
    with connection.cursor() as cursor:
        cursor.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    run("restore", tmp_path / "moved.zip")

    assert stored_state() == expected
    assert User.objects.get(username="seller").check_password(PASSWORD)
    new_zoo("newcomer")
    run_ticks(2)
    assert (current_tick(), audit()) == (6, [])
