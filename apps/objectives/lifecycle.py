from apps.lifecycle.answers import IN_THE_SAVE, Delete, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Export, Import, Sections
from apps.lifecycle.tables import ZooTables
from apps.objectives.models import ClaimedObjective, FixedReward


@register
class FixedRewards(ZooTables):
    tables = (FixedReward,)
    founding = NoRows()
    starting_over = erasing = importing = Delete()
    takeover = Keep("Bots have none.")
    exporting = LeaveOut("They are fixed again within a game day.")
    downloading = Listed("fixed_rewards", "key", "coins")
    pruning = expiring = Keep("Each goes when it is claimed.")


@register
class Claims(ZooTables):
    tables = (ClaimedObjective,)
    founding = NoRows()
    starting_over = Keep("An objective pays once.")
    takeover = Keep("Bots claim none.")
    erasing = Delete()
    downloading = IN_THE_SAVE
    pruning = expiring = Keep("An objective pays once.")
    not_copied = {"key": "Saved as a list of keys."}

    def exporting(self, export: Export) -> Sections:
        claimed = ClaimedObjective.objects.filter(zoo_id=export.zoo_id).order_by("pk")
        return {"objectives": list(claimed.values_list("key", flat=True))}

    def importing(self, change: Import) -> None:
        self.delete(change.zoo_id)
        ClaimedObjective.objects.bulk_create(
            ClaimedObjective(zoo_id=change.zoo_id, key=key)
            for key in dict.fromkeys(change.save.objectives)
        )
