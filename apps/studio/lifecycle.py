from django.contrib.admin.models import LogEntry

from apps.lifecycle.answers import Delete, Elsewhere, Keep, LeaveOut
from apps.lifecycle.registry import register
from apps.lifecycle.tables import AccountTables
from apps.studio.models import ScheduledRelease, Simulation


@register
class SimulationsAndSchedules(AccountTables):
    tables = (Simulation, ScheduledRelease)
    owner = "author"
    erasing = Elsewhere("They stay, and their foreign key forgets the author.")
    downloading = LeaveOut("They are about the game's content.")
    pruning = expiring = Keep("Only designers add to them.")


@register
class AdminHistory(AccountTables):
    tables = (LogEntry,)
    erasing = Delete()
    downloading = LeaveOut("It is about the rows that staff edited.")
    pruning = expiring = Keep("Only staff add to it.")
