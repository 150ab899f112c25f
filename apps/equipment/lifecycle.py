from apps.equipment.models import Item, Ranger, Supply
from apps.equipment.queries import kit_of
from apps.equipment.save_format import SavedItem, SavedRanger
from apps.lifecycle.answers import IN_THE_SAVE, Delete, Keep, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Export, Import, Sections, ZooChange
from apps.lifecycle.tables import ZooTables


@register
class Rangers(ZooTables):
    tables = (Ranger,)
    founding = NoRows()
    takeover = Keep("Bots have none.")
    erasing = Delete()
    downloading = IN_THE_SAVE
    pruning = expiring = Keep("A zoo has one.")

    def starting_over(self, change: ZooChange) -> None:
        """Fatigue and what the ranger has met are kept."""
        Ranger.objects.filter(zoo_id=change.zoo_id).update(level=1, experience=0, hardest_cleared=0)

    def exporting(self, export: Export) -> Sections:
        ranger = kit_of(export.zoo_id).ranger
        return {"ranger": SavedRanger.copied_from(ranger, export.estate.zoo.clock)}

    def importing(self, change: Import) -> None:
        self.delete(change.zoo_id)
        columns = change.save.ranger.columns(change.estate.zoo.clock)
        Ranger.objects.create(zoo_id=change.zoo_id, **columns)


@register
class Belongings(ZooTables):
    tables = (Item, Supply)
    founding = NoRows()
    starting_over = erasing = Delete()
    takeover = Keep("Bots have none.")
    downloading = IN_THE_SAVE
    pruning = expiring = Keep("They are the player's to sell.")
    not_copied = {
        "created_at": "The order of the items stands for it.",
        "consumable count": "Saved as a count by key.",
    }

    def exporting(self, export: Export) -> Sections:
        kit = kit_of(export.zoo_id)
        return {
            "items": [SavedItem.copied_from(item) for item in kit.items],
            "supplies": {supply.consumable: supply.count for supply in kit.supplies},
        }

    def importing(self, change: Import) -> None:
        zoo_id, save = change.zoo_id, change.save
        self.delete(zoo_id)
        Item.objects.bulk_create(Item(zoo_id=zoo_id, **item.columns()) for item in save.items)
        Supply.objects.bulk_create(
            Supply(zoo_id=zoo_id, consumable=key, count=count)
            for key, count in save.supplies.items()
        )
