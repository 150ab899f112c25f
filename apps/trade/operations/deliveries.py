from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from apps.core.bulk import insert_rows, update_rows
from apps.core.prepared import prepared
from apps.core.tracking import UNSAVED, Tracker
from apps.trade.models import Delivery, Route
from apps.trade.queries.roads import awaiting_trucks, roads_to
from apps.trade.rules import trucks
from apps.world.queries import world_seed
from apps.zoo.models import Zoo
from apps.zoo.operations.actions import carry_out
from apps.zoo.operations.store import Editing, acting, editing
from apps.zoo.queries import zoos_on_the_map
from apps.zoo.rules import lodging
from apps.zoo.rules.state import AnimalState


@dataclass(slots=True)
class _RouteState:
    id: int
    zoo_id: int
    origin_id: int
    traffic: float = 0
    last_trip_at: int = 0


def send_truck(
    edit: Editing, zoo_id: int, animal_id: int, origin_id: int, trip: trucks.Trip
) -> None:
    """Under the zoo's lock."""
    row = zoo_id, animal_id, origin_id, edit.tick, edit.tick + trip.ticks
    insert_rows(Delivery, ["zoo_id", "animal_id", "origin_id", "left_at", "arrives_at"], [row])
    _add_traffic(edit, [(zoo_id, origin_id)])


def fetch_won_lots(edit: Editing, *zoos: Zoo) -> None:
    """Under their locks: send idle trucks for the animals that they have won, oldest first."""
    waiting = defaultdict(list)
    for delivery in awaiting_trucks([zoo.pk for zoo in zoos]):
        waiting[delivery.zoo_id].append(delivery)
    seed, times, roads = world_seed(), [], []
    for zoo in zoos:
        estate = edit.estates[zoo.pk]
        for delivery in waiting.pop(zoo.pk, [])[: lodging.idle_trucks(estate, edit.content)]:
            road = roads_to(zoo, edit.content, seed)(delivery.origin.spot)
            trip = trucks.trip(estate, edit.content, road, edit.tick)
            trucks.load(estate, estate.animal(delivery.animal_id), trip)
            times.append((delivery.pk, edit.tick, edit.tick + trip.ticks))
            roads.append((zoo.pk, delivery.origin_id))
    update_rows(Delivery, ["left_at", "arrives_at"], times)
    _add_traffic(edit, roads)


def dispatch_trucks(zoo_ids: Sequence[int], tick: int) -> None:
    with editing(*zoo_ids, tick=tick, pedigrees=False) as edit:
        fetch_won_lots(edit, *zoos_on_the_map(*zoo_ids))


def deliver(delivery_ids: Sequence[int], tick: int) -> None:
    """Safe to repeat: only whoever deletes a row, under its zoo's lock, unloads the truck."""
    zoo_ids = {zoo_id for zoo_id, _ in _loads(list(delivery_ids))}
    with editing(*zoo_ids, tick=tick, pedigrees=False) as edit:
        for zoo_id, animal_id in _loads(list(delivery_ids)):
            estate = edit.estates[zoo_id]
            trucks.arrive(estate, edit.content, estate.animal(animal_id))
        Delivery.objects.filter(pk__in=delivery_ids).delete()


@prepared
def _loads(delivery_ids: list[int]) -> QuerySet[Delivery, tuple[int, int]]:
    due = Delivery.objects.filter(pk__in=delivery_ids).order_by("arrives_at", "pk")
    return due.values_list("zoo", "animal")


def open_heliport(zoo_id: int) -> None:
    carry_out(zoo_id, trucks.plan_heliport)


def airlift(zoo_id: int, animal_id: int) -> AnimalState:
    with acting(zoo_id) as (estate, edit):
        animal = trucks.plan_airlift(estate, edit.content, animal_id).apply(estate)
        Delivery.objects.filter(animal_id=animal_id).delete()
        return animal


def _add_traffic(edit: Editing, roads: Sequence[tuple[int, int]]) -> None:
    """One trip on each, given as the ids of its zoo and its origin."""
    tracker = Tracker(Route, _RouteState)
    known = tracker.load_matching(
        ["id"], zoo_id=[zoo for zoo, _ in roads], origin_id=[origin for _, origin in roads]
    )
    routes = {(route.zoo_id, route.origin_id): route for route in known}
    for road in roads:
        route = routes.setdefault(road, _RouteState(UNSAVED, *road))
        earlier = trucks.faded_traffic(edit.content, route.traffic, edit.tick - route.last_trip_at)
        route.traffic, route.last_trip_at = earlier + 1, edit.tick
    tracker.write(list(routes.values()))
