import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest
from django.db import connection

from tests.support.processes import environment, running
from tests.support.races import PATIENCE_SECONDS, wait_until

ACTIONS = 500
SOAK = "-m", "builazoo", "soak"


def on_the_real_stack(test):
    for marker in "postgresql", "redis_server", "slow", "django_db":
        test = getattr(pytest.mark, marker)(test)
    return test


@contextmanager
def soaking(folder, *arguments):
    """Once its servers are up. Afterwards, nothing of it may be left."""
    temporary = folder / "temporary"
    temporary.mkdir()
    variables = {"DATABASE_URL": os.environ["DATABASE_URL"], "TMPDIR": str(temporary)}
    with subprocess.Popen(
        [sys.executable, *SOAK, *arguments],
        env=environment(folder) | variables,
        stdout=subprocess.PIPE,
    ) as soak:
        try:
            # Making the world takes as long as several waits on a busy machine.
            wait_until(lambda: any(temporary.glob("builazoo-scratch-*")))
            for maker in psutil.Process(soak.pid).children():
                maker.wait()
            wait_until(lambda: any("Booting" in f.read_text() for f in temporary.glob("*/*.log")))
            servers = psutil.Process(soak.pid).children(recursive=True)
            web = next(each for each in servers if "gunicorn" in each.cmdline())
            database = web.environ()["DATABASE_URL"].partition("?")[0].rpartition("/")[2]
            assert exists(database)
            yield soak
        finally:
            soak.terminate()
    wait_until(lambda: not any(map(is_alive, servers)))
    assert not exists(database)
    assert list(temporary.glob("builazoo-*")) == []


def exists(database):
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_database WHERE datname = %s", [database])
        return bool(cursor.fetchall())


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@on_the_real_stack
def test_a_short_soak_loses_and_doubles_nothing(tmp_path):
    with soaking(tmp_path, f"--actions={ACTIONS}", "--players=8", "--seed=3", "--json") as soak:
        report = json.loads(soak.communicate()[0])
    assert [breach for topic in report["breaches"].values() for breach in topic] == []
    assert (soak.returncode, report["ok"], report["actions"]) == (0, True, ACTIONS)
    assert report["confirmed"] > ACTIONS / 2
    assert list(report["disturbances"].values()) == [1] * 8
    assert min(report["ticks"], report["sales"], report["contested_lots"]) > 0
    assert {"labs/{}/buy/", "lots/{}/bids/", "wanted/", "zones/{}/set-out/"} <= {*report["routes"]}


@on_the_real_stack
def test_an_interrupted_soak_leaves_nothing(tmp_path):
    with soaking(tmp_path, "--players=2") as soak:
        soak.terminate()
        assert soak.wait(PATIENCE_SECONDS) == 128 + signal.SIGTERM


def test_it_needs_postgresql(tmp_path):
    with running(tmp_path, *SOAK) as soak:
        said, _ = soak.communicate(timeout=PATIENCE_SECONDS)
    assert soak.returncode == 1
    assert said == "CommandError: It needs DATABASE_URL to name a PostgreSQL server.\n"
