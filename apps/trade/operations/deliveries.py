from collections.abc import Sequence

from apps.trade.models import Delivery, Route
from apps.trade.queries.roads import roads_to
from apps.trade.rules import trucks
from apps.world.queries import world_seed
from apps.zoo.models import Zoo
from apps.zoo.operations.actions import carry_out
from apps.zoo.operations.store import Editing, acting, editing
from apps.zoo.queries import zoos_on_the_map
from apps.zoo.rules import lodging
from apps.zoo.rules.state import AnimalState


def send_truck(edit: Editing, delivery: Delivery, trip: trucks.Trip) -> None:
    """Under the lock of the delivery's zoo."""
    route, _ = Route.objects.get_or_create(zoo_id=delivery.zoo_id, origin_id=delivery.origin_id)
    earlier = trucks.faded_traffic(edit.content, route.traffic, edit.tick - route.last_trip_at)
    route.traffic, route.last_trip_at = earlier + 1, edit.tick
    route.save()
    delivery.left_at, delivery.arrives_at = edit.tick, edit.tick + trip.ticks
    delivery.save()


def fetch_won_lots(edit: Editing, zoo: Zoo) -> None:
    """Under the zoo's lock: send idle trucks for the animals that it has won, oldest first."""
    estate = edit.estates[zoo.pk]
    waiting = Delivery.objects.filter(zoo=zoo, left_at=None).select_related("origin").order_by("pk")
    for delivery in waiting[: lodging.idle_trucks(estate, edit.content)]:
        road = roads_to(zoo, edit.content, world_seed())(delivery.origin.spot)
        trip = trucks.trip(estate, edit.content, road, edit.tick)
        trucks.load(estate, estate.animal(delivery.animal_id), trip)
        send_truck(edit, delivery, trip)


def dispatch_trucks(zoo_ids: Sequence[int], tick: int) -> None:
    with editing(*zoo_ids, tick=tick, pedigrees=False) as edit:
        for zoo in zoos_on_the_map(*zoo_ids):
            fetch_won_lots(edit, zoo)


def deliver(delivery_ids: Sequence[int], tick: int) -> None:
    """Safe to repeat: only whoever deletes a row, under its zoo's lock, unloads the truck."""
    due = Delivery.objects.filter(pk__in=delivery_ids).order_by("arrives_at", "pk")
    with editing(*set(due.values_list("zoo", flat=True)), tick=tick, pedigrees=False) as edit:
        for zoo_id, animal_id in due.values_list("zoo", "animal"):
            estate = edit.estates[zoo_id]
            trucks.arrive(estate, edit.content, estate.animal(animal_id))
        due.delete()


def open_heliport(zoo_id: int) -> None:
    carry_out(zoo_id, trucks.plan_heliport)


def airlift(zoo_id: int, animal_id: int) -> AnimalState:
    with acting(zoo_id) as (estate, edit):
        animal = trucks.plan_airlift(estate, edit.content, animal_id).apply(estate)
        Delivery.objects.filter(animal_id=animal_id).delete()
        return animal
