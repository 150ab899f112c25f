from apps.contracts.models import Contract
from apps.contracts.operations import forget_old_contracts, withdraw_contracts
from apps.lifecycle.answers import Delete, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Pruning, ZooChange
from apps.lifecycle.tables import ZooTables


@register
class Contracts(ZooTables):
    tables = (Contract,)
    founding = NoRows()
    erasing = takeover = Delete()
    exporting = LeaveOut("They are tied to sites, and short-lived. The save has their prestige.")
    downloading = Listed("contracts", "kind", "task", "species", "target", "offers", "answer")
    expiring = Keep("They are pruned.")

    def starting_over(self, change: ZooChange) -> None:
        """They were drawn for the zoo as it was."""
        withdraw_contracts(change.zoo_id)

    importing = starting_over

    def pruning(self, pruning: Pruning) -> None:
        forget_old_contracts(pruning.zoo_ids)
