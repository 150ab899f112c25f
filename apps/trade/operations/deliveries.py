from apps.trade.models import Delivery
from apps.trade.rules import trucks
from apps.zoo.operations.store import editing


def deliver(delivery: Delivery, tick: int) -> None:
    """Safe to repeat: only whoever deletes the row, under the zoo's lock, unloads the truck."""
    with editing(delivery.zoo_id, tick=tick) as edit:
        deleted, _ = Delivery.objects.filter(pk=delivery.pk).delete()
        if deleted:
            estate = edit.estates[delivery.zoo_id]
            trucks.arrive(estate, edit.content, estate.animal(delivery.animal_id))
