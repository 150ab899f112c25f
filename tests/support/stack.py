"""Redis, Celery and `play` as real processes, on the test's own database."""

import json
import os
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psutil
import redis
from django.db import connection

from apps.benchmarks.processes import Processes
from apps.game.models import Incident
from apps.game.queries.audit import audit
from apps.world.models import World
from apps.world.queries import current_tick, the_world
from apps.zoo.models import Zoo
from tests.support.processes import environment
from tests.support.races import wait_until

TICK_SECONDS = 0.3


def database_url(name=None):
    name = str(name or connection.settings_dict["NAME"])
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=name).geturl()


class Stack(Processes):
    def __init__(self, folder):
        variables = {
            "DJANGO_SETTINGS_MODULE": "tests.support.stack_settings",
            "DATABASE_URL": database_url(),
            "BUILAZOO_TICK_SECONDS": str(TICK_SECONDS),
            "BUILAZOO_BATCH_SIZE": "2",
            "BUILAZOO_LEASE_SECONDS": "2",
            "CELERY_SKIP_CHECKS": "true",
        }
        super().__init__(folder, environment(folder) | variables)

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
