"""The game as real processes."""

import os
import re
import signal
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.db import connection

from apps.game.queries.audit import audit
from apps.world.queries import current_tick
from apps.zoo.models import Zoo
from builazoo.home import RESOURCES
from tests.support.processes import greeting, running, stop
from tests.support.races import PATIENCE_SECONDS, wait_until


def test_play_serves_ticks_and_stops_cleanly_and_shows_the_password_once(tmp_path):
    def world(columns):
        with closing(sqlite3.connect(tmp_path / "home" / "builazoo.sqlite3")) as database:
            return database.execute(f"SELECT {columns} FROM world_world").fetchone()

    command = RESOURCES / "manage.py", "play", "--port", "0"
    with running(tmp_path, *command) as play:
        said = greeting(play)
        assert re.search(r"admin, password \w{16}\n", said)
        port = re.search(r"Play at http://127\.0\.0\.1:(\d+)/", said)[1]
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)) as browser:
            browser.request("GET", "/admin/login/")
            page = browser.getresponse()
            assert (page.status, b'name="password"' in page.read()) == (200, True)
        wait_until(lambda: world("tick") >= (2,))
        assert stop(play, signal.SIGINT) == (0, "")
    assert world("phase, lease_holder") == ("", None)

    with running(tmp_path, *command) as play:
        assert "password" not in greeting(play)
        assert stop(play, signal.SIGTERM) == (0, "")
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


def test_a_command_that_is_told_to_stop_removes_its_scratch_folder(tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    with running(tmp_path, "-m", "builazoo", "balance", TMPDIR=str(temporary)) as balance:
        wait_until(lambda: any(temporary.glob("*/*.sqlite3")))
        code, said = stop(balance, signal.SIGTERM)
    assert (code, "Traceback" in said) == (128 + signal.SIGTERM, False)
    assert list(temporary.iterdir()) == []


def test_a_scratch_run_ends_if_its_command_is_killed_while_it_sets_up(tmp_path):
    with running(tmp_path, "-m", "builazoo", "balance", TMPDIR=str(tmp_path)) as balance:
        wait_until(lambda: any(tmp_path.glob("builazoo-scratch-*/*.sqlite3")))
        _, said = stop(balance, signal.SIGKILL)
    assert "Nobody is waiting for this run." in said


@pytest.mark.postgresql
@pytest.mark.redis
@pytest.mark.django_db(transaction=True)
def test_a_celery_worker_and_beat_advance_the_world(zoo, tmp_path):
    database = urlsplit(os.environ["DATABASE_URL"])._replace(path=connection.settings_dict["NAME"])
    servers = {"DATABASE_URL": database.geturl(), "REDIS_URL": settings.REDIS_URL}
    celery = "-m", "celery", "--app", "builazoo"
    alone = "--concurrency=1", "--without-mingle", "--without-gossip"
    with (
        running(tmp_path, *celery, "worker", *alone, **servers) as worker,
        running(tmp_path, *celery, "beat", **servers) as beat,
    ):
        wait_until(lambda: current_tick() >= 3)
        for process in (beat, worker):
            code, said = stop(process, signal.SIGTERM)
            assert (code, "Traceback" in said) == (0, False), said
    assert (Zoo.objects.get().clock, audit()) == (current_tick(), [])
