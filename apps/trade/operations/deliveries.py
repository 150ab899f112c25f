from apps.trade.models import Delivery, Route
from apps.trade.rules import trucks
from apps.zoo.operations.actions import carry_out
from apps.zoo.operations.store import Editing, acting, editing
from apps.zoo.rules.state import AnimalState


def send_truck(edit: Editing, animal: AnimalState, origin_id: int, trip: trucks.Trip) -> Delivery:
    """Under the lock of the animal's zoo."""
    edit.save()
    route, _ = Route.objects.get_or_create(zoo_id=animal.zoo_id, origin_id=origin_id)
    earlier = trucks.faded_traffic(edit.content, route.traffic, edit.tick - route.last_trip_at)
    route.traffic, route.last_trip_at = earlier + 1, edit.tick
    route.save()
    return Delivery.objects.create(
        zoo_id=animal.zoo_id,
        animal_id=animal.id,
        origin_id=origin_id,
        left_at=edit.tick,
        arrives_at=edit.tick + trip.ticks,
    )


def deliver(delivery: Delivery, tick: int) -> None:
    """Safe to repeat: only whoever deletes the row, under the zoo's lock, unloads the truck."""
    with editing(delivery.zoo_id, tick=tick) as edit:
        deleted, _ = Delivery.objects.filter(pk=delivery.pk).delete()
        if deleted:
            estate = edit.estates[delivery.zoo_id]
            trucks.arrive(estate, edit.content, estate.animal(delivery.animal_id))


def open_heliport(zoo_id: int) -> None:
    carry_out(zoo_id, trucks.plan_heliport)


def airlift(zoo_id: int, animal_id: int) -> AnimalState:
    with acting(zoo_id) as (estate, edit):
        animal = trucks.plan_airlift(estate, edit.content, animal_id).apply(estate)
        Delivery.objects.filter(animal_id=animal_id).delete()
        return animal
