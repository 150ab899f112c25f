from apps.core.tracking import Tracker
from apps.equipment.models import Item, Ranger, Supply
from apps.equipment.rules.items import ItemLocation, ItemState
from apps.equipment.rules.ranger import Kit, RangerState, SupplyState

OWNED = [ItemLocation.BAG.value, ItemLocation.WORN.value]


class KitLoader:
    def __init__(self) -> None:
        self.rangers = Tracker(Ranger, RangerState)
        self.items = Tracker(Item, ItemState)
        self.supplies = Tracker(Supply, SupplyState)

    def kit(self, zoo_id: int) -> Kit:
        """Its items are in order of arrival."""
        rangers = self.rangers.load_matching(["id"], zoo_id=[zoo_id])
        owned = Item.objects.filter(zoo_id=zoo_id, place__in=OWNED)
        return Kit(
            rangers[0] if rangers else RangerState(0, zoo_id),
            self.items.load(owned.order_by("created_at", "id")),
            self.supplies.load_matching(["consumable"], zoo_id=[zoo_id]),
        )


def kit_of(zoo_id: int) -> Kit:
    """For showing and planning. To change it, use an operation."""
    return KitLoader().kit(zoo_id)
