from apps.lifecycle.answers import Delete, Keep, LeaveOut, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.steps import ZooChange
from apps.lifecycle.tables import ZooTables
from apps.stats.models import Attendance, TrendReading
from apps.stats.operations.absences import forget_absence


@register
class Attendances(ZooTables):
    tables = (Attendance,)
    founding = NoRows()
    takeover = Keep("Bots have none.")
    # It compares running totals, which a save replaces.
    erasing = importing = Delete()
    exporting = downloading = LeaveOut("It is an earlier copy of the zoo's totals.")
    pruning = expiring = Keep("A zoo has one row.")

    def starting_over(self, change: ZooChange) -> None:
        forget_absence(change.zoo_id)


@register
class Trends(ZooTables):
    tables = (TrendReading,)
    founding = NoRows()
    # They compare running totals, which start again.
    starting_over = erasing = importing = Delete()
    takeover = Keep("Bots have none.")
    exporting = downloading = LeaveOut("They are earlier copies of the zoo's totals.")
    pruning = expiring = Keep("Their slots are written over in turn.")
