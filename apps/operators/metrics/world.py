"""The world's figures. Workers leave them in the database, so any web process can tell them."""

from collections.abc import Iterator, Mapping

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.db.models import Count
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from apps.game.models import Incident
from apps.operators.delays import CAUSES, delays_of
from apps.operators.queries.health import Health, health_of, silence_of
from apps.operators.queries.pace import MOST_COUNTED, Work, pace_of
from apps.world.models import World
from apps.world.queries import the_world


class WorldCollector(Collector):
    def collect(self) -> list[Metric]:
        try:
            world = the_world()
            read = [*_clock(world), *_pace(world), _incidents()]
        except (DatabaseError, InterfaceError, World.DoesNotExist):
            read = []
        return [_gauge("database_up", "1 if the world could be read.", bool(read)), *read]


def _clock(world: World) -> Iterator[Metric]:
    health = health_of(world)
    states = {each.value: each is health for each in Health}
    yield _gauges("health", "1 for the state that /healthz gives.", "state", states)
    yield _gauge("tick", "Number of the last tick.", world.tick)
    yield _gauge("tick_interval_seconds", "Time allowed for a tick.", settings.TICK_SECONDS)
    age = silence_of(world).total_seconds()
    yield _gauge("tick_age_seconds", "Since a tick ended, or the clock was started.", age)
    if world.tick_ms is not None:
        yield _gauge("tick_duration_seconds", "Length of the last tick.", world.tick_ms / 1000)
    phases = {phase: ms / 1000 for phase, ms in world.phase_ms.items()}
    yield _gauges("tick_phase_duration_seconds", "Length in the last tick.", "phase", phases)


def _pace(world: World) -> Iterator[Metric]:
    pace = pace_of(world)
    yield _gauge("ticks_behind", "Intervals by which the next tick is late.", pace.ticks_behind)
    yield _gauge("tick_batches", "Batches that workers have yet to finish.", pace.batches)
    sizes = {work.value: backlog.size for work, backlog in pace.overdue.items()}
    yield _gauges("overdue", f"Work that is late, counted up to {MOST_COUNTED}.", "work", sizes)
    ages = {w.value: each.ticks_late for w, each in pace.overdue.items() if w is not Work.PUSHES}
    yield _gauges("overdue_ticks", "By how much the oldest is late.", "work", ages)
    found = {delay.cause for delay in delays_of(world, pace)}
    causes = {cause: cause in found for cause in CAUSES}
    yield _gauges("falling_behind", "1 for each cause that `status` names.", "cause", causes)


def _incidents() -> Metric:
    kinds = dict(Incident.objects.order_by("model").values_list("model").annotate(Count("pk")))
    # Zero is a reading too: without any series, a graph would show a gap.
    return _gauges("incidents", "Rows that are set aside.", "kind", {"zoo.zoo": 0} | kinds)


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"builazoo_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"builazoo_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
