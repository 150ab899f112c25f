"""Redis, Celery and `play` as real processes, on the test's own database."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import psutil
import redis
from django.db import connection

from apps.game.models import Incident
from apps.game.queries.audit import audit
from apps.world.models import World
from apps.world.queries import current_tick, the_world
from apps.zoo.models import Zoo
from tests.support.processes import environment
from tests.support.races import PATIENCE_SECONDS, wait_until

TICK_SECONDS = 0.3
_CELERY = sys.executable, "-m", "celery", "--app", "builazoo"


def database_url(name=None):
    name = str(name or connection.settings_dict["NAME"])
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=name).geturl()


class Stack(ExitStack):
    """Whatever it starts ends with it. What each process says is kept in `folder`."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.logs = folder, {}
        self.variables = {
            "DJANGO_SETTINGS_MODULE": "tests.support.stack_settings",
            "DATABASE_URL": database_url(),
            "BUILAZOO_TICK_SECONDS": str(TICK_SECONDS),
            "BUILAZOO_BATCH_SIZE": "2",
            "BUILAZOO_LEASE_SECONDS": "2",
            "CELERY_SKIP_CHECKS": "true",
        }

    def start(self, *command, **variables):
        log = self.folder / f"process-{len(self.logs)}.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=environment(self.folder) | self.variables | variables,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        self.logs[process] = log
        self.callback(kill, process)
        return process

    def run(self, *arguments, **variables):
        """A command of the game, which must succeed. Returns what it said."""
        command = self.start(sys.executable, "-m", "builazoo", *arguments, **variables)
        assert command.wait(3 * PATIENCE_SECONDS) == 0, self.said(command)
        return self.said(command)

    def said(self, process):
        return self.logs[process].read_text()

    def children_of(self, process):
        return psutil.Process(process.pid).children()

    def keep_calling(self, function):
        """In a thread, whose failure fails the test."""
        ended = threading.Event()

        def repeat():
            while not ended.wait(0.01):
                function()

        self.callback(self.enter_context(ThreadPoolExecutor()).submit(repeat).result)
        self.callback(ended.set)

    def redis_server(self):
        """Started again, it has the same port and has forgotten everything."""
        url = self.variables.setdefault("REDIS_URL", f"redis://127.0.0.1:{free_port()}/0")
        port = str(urlsplit(url).port)
        server = self.start("redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "")
        wait_until(lambda: "Ready to accept" in self.said(server) or server.poll() is not None)
        assert server.poll() is None, self.said(server)
        return server

    def broker(self):
        return self.enter_context(redis.Redis.from_url(self.variables["REDIS_URL"]))

    def deliver_twice(self, to_queue):
        """Copies each message there twice. Returns the names of their tasks, as they come."""
        broker, doubled = self.broker(), set()

        def relay():
            while raw := broker.rpop("celery"):
                message = json.loads(raw)
                doubled.add(message["headers"]["task"].rpartition(".")[2])
                for _ in range(2):
                    message["properties"]["delivery_tag"] = str(uuid.uuid4())
                    broker.lpush(to_queue, json.dumps(message))

        self.keep_calling(relay)
        return doubled

    def worker(self, *options):
        alone = "--without-mingle", "--without-gossip", "--without-heartbeat"
        return self.start(*_CELERY, "worker", "--concurrency=2", *alone, *options)

    def beat(self):
        return self.start(*_CELERY, "beat", "--loglevel=INFO")

    def gunicorn(self, threads=4, **variables):
        """Returns it and its port once that is open, which is before the game is loaded."""
        port = free_port()
        options = f"--bind=127.0.0.1:{port}", f"--threads={threads}", "builazoo.wsgi"
        server = self.start(sys.executable, "-m", "gunicorn", *options, **variables)
        wait_until(lambda: "Listening at" in self.said(server))
        return server, port

    def certificate(self):
        """The files of a self-signed one for 127.0.0.1, and of its key."""
        certificate, key = self.folder / "certificate.pem", self.folder / "key.pem"
        request = (
            "openssl req -x509 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256 "
            "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        )
        assert self.start(*request.split(), "-out", certificate, "-keyout", key).wait() == 0
        return certificate, key

    def play(self):
        return self.start(sys.executable, "-m", "builazoo", "play", "--port", "0")


def kill(process):
    """With its children, and with no time to tidy up."""
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait(PATIENCE_SECONDS)


def see_ticks(count):
    goal = current_tick() + count
    wait_until(lambda: current_tick() >= goal)


def come_to_rest():
    """Pause, and let the tick under way end. Returns the world's tick."""
    World.objects.update(paused=True)
    at_rest = World.objects.filter(phase="", lease_holder=None)
    wait_until(at_rest.exists)
    return the_world().tick


def assert_nothing_was_lost(behind=None):
    """Every zoo was founded at tick 0. `behind` gives the ticks for which some were stopped."""
    tick = come_to_rest()
    zoos = Zoo.objects.values_list("pk", "clock")
    assert {pk: tick - clock for pk, clock in zoos if clock != tick} == (behind or {})
    assert [each.error for each in Incident.objects.all()] == []
    assert audit() == []


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
