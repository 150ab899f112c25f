"""How long a tick takes in one process, against the least that the database could take."""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection
from django.db.models import F

from apps.benchmarks.world import act_on_zoos
from apps.game.models import Incident
from apps.game.operations.tick import run_tick
from apps.trade.models import Lot, Sale
from apps.world.queries import current_tick
from apps.zoo.models import Animal, Zoo

WARM_UP_TICKS = 3
_ZOOS_AN_ACTION = 20


def measure_ticks(ticks: Iterable[int]) -> dict[str, Any]:
    """Medians over the ticks that follow the warm-up. A tick includes its auction expiry."""
    lengths: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        lengths[name].append((time.perf_counter() - began) * 1000)

    for _ in ticks:
        with timing("floor"):
            Zoo.objects.update(clock=F("clock"))
        act_on_zoos(_ZOOS_AN_ACTION, current_tick())
        with timing("tick"):
            run_tick(around_phase=timing)
    slowest = max(lengths["tick"])
    medians = {
        name: round(statistics.median(each[WARM_UP_TICKS:]), 2) for name, each in lengths.items()
    }
    return {
        "database": connection.vendor,
        "zoos": Zoo.objects.count(),
        "floor_ms": medians.pop("floor"),
        "zoo_phases_ms": medians["zoos"],
        "tick_ms": medians.pop("tick"),
        "slowest_tick_ms": round(slowest, 2),
        "peak_mb": _peak_mb(),
        "phases_ms": medians,
        "animals": Animal.objects.count(),
        "lots": Lot.objects.count(),
        "sales": Sale.objects.count(),
        "set_aside": Incident.objects.count(),
    }


def _peak_mb() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # In bytes on macOS, and in kilobytes elsewhere.
    return round(peak / 2 ** (20 if sys.platform == "darwin" else 10), 1)
