"""The servers of a soak, and the ways to disturb them."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import psutil
from django.conf import settings

from apps.benchmarks.processes import Process, Processes, StackFailed, kill, wait_for
from apps.content.rules import packs
from apps.content.rules.packs import Tables
from apps.simulation.scratch import scratch_environment
from apps.soak.content import revision
from apps.soak.database import connect, cut_the_games_connections, value

TICK_SECONDS = 2
_SETTINGS = {
    "BUILAZOO_TICK_SECONDS": str(TICK_SECONDS),
    # Small, so that the workers share each tick.
    "BUILAZOO_BATCH_SIZE": "16",
    "BUILAZOO_LEASE_SECONDS": "3",
    "BUILAZOO_KEPT_LINES": "200",
    # Counted in Redis as usual, but never reached.
    "BUILAZOO_RATE_LIMITS": "api=1000000/minute,work=1000000/second",
    "CELERY_SKIP_CHECKS": "true",
}
# Its control socket would take the place of a real server's.
_GUNICORN = "--preload", "--workers=2", "--keep-alive=60", "--no-control-socket"
_INTO_A_TICK_SECONDS = 0.15


class Stack(Processes):
    """It kills only what it started, and cuts only connections to the database at `url`."""

    def __init__(self, folder: Path, url: str, tables: Tables, rng: Random) -> None:
        code = os.pathsep.join(filter(None, [str(settings.CODE_FOLDER), os.getenv("PYTHONPATH")]))
        variables = scratch_environment(folder / "home", url) | {"PYTHONPATH": code}
        super().__init__(folder, variables | _SETTINGS)
        self._tables, self._rng, self._releases = tables, rng, 0
        self._database = self.enter_context(connect(url))

    def serve(self) -> int:
        """Returns the web server's port."""
        self._redis = self.redis_server()
        self._worker, self._beat = self.worker(), self.beat()
        self._web, port = self.gunicorn(*_GUNICORN)
        self._wait_for_a_tick()
        return port

    def come_to_rest(self) -> None:
        """The world must first show that it still ticks."""
        self._wait_for_a_tick()
        self._database.execute("UPDATE world_world SET paused = true")
        wait_for(lambda: self._world("phase = '' AND lease_holder IS NULL"), "a tick to end")
        for server in self._web, self._beat, self._worker, self._redis:
            self._kill(server)

    def disturbances(self) -> dict[str, tuple[Callable[[], None], int]]:
        """Each with the number of actions for which it happens once."""
        return {
            "connections cut": (self._cut_connections, 2000),
            "connections cut in a tick": (self._cut_connections_in_a_tick, 4000),
            "web process killed": (self._kill_a_web_process, 2500),
            "worker process killed": (self._kill_worker_processes, 4000),
            "worker killed": (self._kill_the_worker, 10_000),
            "Redis killed": (self._kill_redis, 10_000),
            "publish": (self._publish, 10_000),
            "backup": (self._back_up, 20_000),
        }

    def _cut_connections(self) -> None:
        cut_the_games_connections(self._database)

    def _cut_connections_in_a_tick(self) -> None:
        self._wait_for_a_tick()
        self._cut_connections()

    def _kill_a_web_process(self) -> None:
        self._kill_children(self._web, 1)

    def _kill_worker_processes(self) -> None:
        """As if out of memory: their parent lives on."""
        self._wait_for_a_tick()
        self._kill_children(self._worker, self._rng.randint(1, 2))

    def _kill_the_worker(self) -> None:
        self._wait_for_a_tick()
        self._kill(self._worker)
        self._worker = self.worker()

    def _kill_redis(self) -> None:
        self._wait_for_a_tick()
        self._kill(self._redis)
        time.sleep(self._rng.random())
        self._redis = self.redis_server()

    def _publish(self) -> None:
        self._releases += 1
        pack = self.folder / "revision.json"
        pack.write_text(json.dumps(packs.pack(revision(self._tables, self._releases))))
        if "is live" not in (said := self.run("import_content", pack, "--publish")):
            raise StackFailed(f"Nothing was published: {said}")

    def _back_up(self) -> None:
        self.run("backup", self.folder / "backup.zip")

    def _wait_for_a_tick(self) -> None:
        """Until a moment soon after the start of the next one."""
        last = self._world("tick_started_at")

        def has_begun() -> bool:
            for server in self._redis, self._worker, self._beat:
                self._require_alive(server)
            return bool(self._world("tick_started_at") != last)

        wait_for(has_begun, "the world to tick")
        time.sleep(self._rng.uniform(0, _INTO_A_TICK_SECONDS))

    def _world(self, expression: str) -> Any:
        return value(self._database, f"SELECT {expression} FROM world_world")

    def _kill(self, server: Process) -> None:
        self._require_alive(server)
        kill(server)

    def _kill_children(self, server: Process, count: int) -> None:
        self._require_alive(server)
        children = psutil.Process(server.pid).children()
        for child in self._rng.sample(children, min(count, len(children))):
            with suppress(psutil.NoSuchProcess):
                child.kill()

    def _require_alive(self, server: Process) -> None:
        if server.poll() is not None:
            raise StackFailed(f"A server ended by itself: {self.said(server)[-2000:]}")
