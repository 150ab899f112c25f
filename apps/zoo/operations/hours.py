"""The zoos' share of a tick."""

from collections.abc import Callable, Mapping, Sequence

from django.db import transaction

from apps.content.queries import content_of_release
from apps.content.rules.catalogue import Catalogue
from apps.core.cursors import not_waiting
from apps.world.queries import current_tick
from apps.world.rules.calendar import date_at
from apps.zoo.operations.store import Store
from apps.zoo.rules import routine, visitors
from apps.zoo.rules.state import ZooState

RUNNING = {"on_holiday": False, "set_aside": False}


@transaction.atomic
def run_hour(
    zoo_ids: Sequence[int],
    tick: int,
    pinned: Catalogue,
    from_cities: Mapping[int, visitors.Crowd],
    breeding_chance: Callable[[int], float],
    chores_for: Callable[[Sequence[ZooState]], routine.Chores],
) -> list[ZooState]:
    """Give this tick to those of the zoos that have not had it, and return them."""
    store = Store()
    running = store.lock(zoo_ids, **{name: [value] for name, value in RUNNING.items()})
    zoos = [zoo for zoo in running if zoo.last_tick < tick]
    # A worker that stalled may wake in a later tick, or in a restored world.
    if current_tick() != tick - 1:
        return []
    # A player may have acted on a release published since the tick began, and own its species.
    newer = {zoo.release for zoo in zoos if zoo.release > pinned.release}
    releases = {number: content_of_release(number) for number in newer}
    seasons_gone = date_at(pinned, tick).seasons_gone
    due: list[ZooState] = []
    others: list[ZooState] = []
    for zoo in zoos:
        visitors.enter_season(zoo, seasons_gone)
        routine.pass_an_hour(zoo, pinned, from_cities[zoo.id])
        (due if routine.is_due(zoo, releases.get(zoo.release, pinned)) else others).append(zoo)
    estates, chores = store.estates(due, pedigrees=False), chores_for(due)
    with not_waiting():
        _end_the_hour(others, tick)
        store.zoos.update_changed(others)
        for estate in estates:
            content = releases.get(estate.zoo.release, pinned)
            routine.attend(estate, content, breeding_chance(estate.zoo.id), chores)
    _end_the_hour(due, tick)
    store.save(estates, tick)
    return zoos


def _end_the_hour(zoos: Sequence[ZooState], tick: int) -> None:
    for zoo in zoos:
        zoo.last_tick = tick
        zoo.drawing_before, zoo.drawing = zoo.drawing, zoo.attractiveness
