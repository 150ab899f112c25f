"""Simulated players on gunicorn, over loopback, while this process runs ticks."""

import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from django.db import connection
from django.db.models import F

from apps.accounts.models import User
from apps.accounts.operations import api_token
from apps.benchmarks.pages import signed_in, spread_players
from apps.game.models import Incident
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.world.queries import current_tick
from apps.zoo.models import Cell, Zoo
from apps.zoo.operations import actions

_PURSE = 10**9
_WEB_WORKERS = 4
# Far oftener than on a server, so that many requests meet a tick.
_TICK_SECONDS = 10
_ARRIVALS_A_SECOND = 10
_PATIENCE_SECONDS = 60


def measure_load(players: int, seconds: int) -> dict[str, Any]:
    cast = [_equip(player) for player in spread_players(players)]
    zoo_ids = [player["zoo"] for player in cast]
    before = _cells_of(zoo_ids)
    with tempfile.TemporaryDirectory() as folder, _web_server() as address:
        Path(folder, "players.json").write_text(json.dumps(cast))
        with _running(
            *("locust", "--headless", "--only-summary", "--loglevel=ERROR", f"--host={address}"),
            f"--locustfile={Path(__file__).with_name('locustfile.py')}",
            *(f"--users={len(cast)}", f"--spawn-rate={_ARRIVALS_A_SECOND}"),
            *(f"--run-time={seconds}", f"--stop-timeout={_PATIENCE_SECONDS}"),
            env=os.environ | {"BUILAZOO_LOAD_FOLDER": folder},
        ) as locust:
            tick_lengths = list(_tick_until_it_ends(locust))
        results: dict[str, Any] = json.loads(Path(folder, "results.json").read_text())
    told, after = results.pop("cells_bought"), _cells_of(zoo_ids)
    lost_cells = sum(abs(after[pk] - before[pk] - told.get(str(pk), 0)) for pk in zoo_ids)
    lost_ticks = Zoo.objects.exclude(clock=F("last_tick"), last_tick=current_tick()).count()
    return results | {
        "database": connection.vendor,
        "zoos": Zoo.objects.count(),
        "players": len(cast),
        "cells_bought": sum(told.values()),
        "ticks": len(tick_lengths),
        "tick_ms": round(statistics.median(tick_lengths) * 1000),
        "lost_updates": lost_cells + lost_ticks + len(audit()),
        "set_aside": Incident.objects.count(),
    }


def _equip(player: User) -> dict[str, Any]:
    zoo_id = Zoo.objects.get(owner=player).pk
    actions.grant(zoo_id, _PURSE)
    cookies = {name: cookie.value for name, cookie in signed_in(player).cookies.items()}
    return {"zoo": zoo_id, "cookies": cookies, "token": api_token(player)}


def _cells_of(zoo_ids: list[int]) -> Counter[int]:
    return Counter(Cell.objects.filter(zoo__in=zoo_ids).values_list("zoo", flat=True))


def _tick_until_it_ends(process: subprocess.Popen[bytes]) -> Iterator[float]:
    """Each tick's length, in seconds."""
    while process.returncode is None:
        began = time.perf_counter()
        run_tick()
        yield (length := time.perf_counter() - began)
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(0, _TICK_SECONDS - length))


@contextmanager
def _web_server() -> Iterator[str]:
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        _running(
            *("gunicorn", "builazoo.wsgi", "--preload", f"--workers={_WEB_WORKERS}"),
            *(f"--bind=fd://{listener.fileno()}", "--log-level=error"),
            pass_fds=[listener.fileno()],
        ),
    ):
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        urlopen(address, timeout=_PATIENCE_SECONDS).close()
        yield address


@contextmanager
def _running(*command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    # Standard output is kept for our own JSON.
    module = sys.executable, "-m", *command
    with subprocess.Popen(module, stdout=sys.stderr, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
