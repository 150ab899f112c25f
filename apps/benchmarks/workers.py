"""The same world ticked by one real Celery worker and by two, in turn."""

import os
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from celery import current_app as app
from django.conf import settings
from django.db import connection

from apps.benchmarks.processes import Processes, wait_for
from apps.benchmarks.tick import WARM_UP_TICKS, players_act
from apps.game import tasks
from apps.game.models import Incident
from apps.trade.queries.lots import lots_due
from apps.world.models import World
from apps.world.queries import current_tick
from apps.zoo.models import Zoo

_CREWS = (1, 2)


def measure_workers(rounds: Iterable[int]) -> dict[str, Any]:
    """Medians, by number of workers, from the sending of a tick to the end of its auctions."""
    lengths = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, Processes(Path(folder), _variables()) as stack:
        stack.redis_server()
        server = stack.variables["REDIS_URL"].rpartition("/")[0]
        brokers = {crew: f"{server}/{crew}" for crew in _CREWS}
        for crew, broker in brokers.items():
            for _ in range(crew):
                stack.worker("--concurrency=1", REDIS_URL=broker)
        for _ in rounds:
            for crew, broker in brokers.items():
                lengths[crew].append(_time_a_tick(broker))
    one, two = (statistics.median(lengths[crew][WARM_UP_TICKS:]) for crew in _CREWS)
    return {
        "database": connection.vendor,
        "zoos": Zoo.objects.count(),
        "one_worker_ms": round(one),
        "two_workers_ms": round(two),
        "set_aside": Incident.objects.count(),
    }


def _variables() -> dict[str, str]:
    code = filter(None, [str(settings.CODE_FOLDER), os.getenv("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(code)}


def _time_a_tick(broker: str) -> float:
    players_act()
    # Or the workers would wait for the minute to pass.
    World.objects.update(tick_started_at=None)
    number, began = current_tick() + 1, time.perf_counter()
    with app.connection_for_write(broker) as sender:
        app.send_task(tasks.tick.name, connection=sender, ignore_result=True)
        wait_for(lambda: current_tick() == number, "the end of a tick")
        app.send_task(tasks.expire_auctions.name, connection=sender, ignore_result=True)
        wait_for(lambda: not lots_due(number), "auctions to close")
    return (time.perf_counter() - began) * 1000
