"""How long a tick takes in one process, against the least that the database could take."""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import F

from apps.benchmarks.world import act_on_zoos
from apps.bots.models import Bot
from apps.game.models import Incident
from apps.game.operations.phases import PHASES
from apps.game.operations.tick import SHAREABLE, run_tick
from apps.trade.models import Lot, Sale
from apps.world.queries import current_tick
from apps.zoo.models import Animal, Zoo

WARM_UP_TICKS = 3
_ZOOS_AN_ACTION = 20


class _Measured(NamedTuple):
    ms: dict[str, float]
    turns_due: int
    turns_taken: int


def measure_ticks(ticks: Iterable[int]) -> dict[str, Any]:
    """Medians over the ticks that follow the warm-up, but totals for bots' turns.

    A tick includes its auction expiry.
    """
    every = [_measure_tick() for _ in ticks]
    warm = every[WARM_UP_TICKS:]

    def median(name: str) -> float:
        return round(statistics.median(tick.ms[name] for tick in warm), 2)

    return {
        "database": connection.vendor,
        "zoos": Zoo.objects.count(),
        "floor_ms": median("floor"),
        "zoo_phases_ms": median("zoos"),
        "tick_ms": median("tick"),
        "serial_ms": median("serial"),
        "slowest_tick_ms": round(max(tick.ms["tick"] for tick in every), 2),
        "peak_mb": _peak_mb(),
        "phases_ms": {name: median(name) for name in (*PHASES, "auctions")},
        "bot_turns_due": sum(tick.turns_due for tick in warm),
        "bot_turns_taken": sum(tick.turns_taken for tick in warm),
        "animals": Animal.objects.count(),
        "lots": Lot.objects.count(),
        "sales": Sale.objects.count(),
        "set_aside": Incident.objects.count(),
    }


def players_act() -> None:
    """What a world of real players would have done since the last tick."""
    act_on_zoos(_ZOOS_AN_ACTION, current_tick())


def _measure_tick() -> _Measured:
    ms: dict[str, float] = defaultdict(float)

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        ms[name] += (time.perf_counter() - began) * 1000

    with timing("floor"):
        Zoo.objects.update(clock=F("clock"))
    players_act()
    waiting = Bot.objects.filter(next_turn__lte=current_tick() + 1)
    due = waiting.count()
    with timing("tick"):
        run_tick(around_phase=timing)
    ms["serial"] = ms["tick"] - ms[SHAREABLE]
    return _Measured(ms, due, due - waiting.count())


def _peak_mb() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # In bytes on macOS, and in kilobytes elsewhere.
    return round(peak / 2 ** (20 if sys.platform == "darwin" else 10), 1)
