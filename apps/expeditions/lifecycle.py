from apps.expeditions.models import Expedition
from apps.lifecycle.answers import Delete, Keep, LeaveOut, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.tables import ZooTables


@register
class Expeditions(ZooTables):
    tables = (Expedition,)
    founding = NoRows()
    starting_over = erasing = importing = Delete()
    takeover = Keep("Bots have none.")
    exporting = LeaveOut("It is tied to a site, and short-lived.")
    downloading = LeaveOut("Its dice are secret.")
    pruning = expiring = Keep("A zoo has one.")
