from apps.conservation.models import Entry
from apps.conservation.operations import forget_old_entries
from apps.lifecycle.answers import Delete, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.tables import ZooTables


@register
class Entries(ZooTables):
    tables = (Entry,)
    founding = NoRows()
    starting_over = importing = Keep("A tier pays once.")
    erasing = takeover = Delete()
    exporting = LeaveOut("They belong to this world's weeks. The save has their prestige.")
    downloading = Listed("programmes", "programme", "points", "releases", "last")
    pruning = Keep("They expire.")

    def expiring(self) -> None:
        forget_old_entries()
