from apps.lifecycle.answers import Delete, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.tables import ZooTables
from apps.prestige.models import Giving


@register
class Givings(ZooTables):
    tables = (Giving,)
    founding = NoRows()
    starting_over = importing = Keep("The week's prices do not come down again.")
    erasing = takeover = Delete()
    exporting = LeaveOut("It belongs to this world's week.")
    downloading = Listed("giving", "week", "donations", "studies")
    pruning = expiring = Keep("A zoo has one row.")
