from apps.content.models import Discard, DraftEdit, LostEdit, Release
from apps.lifecycle.answers import Delete, Elsewhere, Keep, LeaveOut
from apps.lifecycle.registry import register
from apps.lifecycle.tables import AccountTables


@register
class ReleasesAndDiscards(AccountTables):
    tables = (Release, Discard)
    owner = "author"
    erasing = Elsewhere("They stay, and their foreign key forgets the author.")
    downloading = LeaveOut("They are the game's content.")
    pruning = expiring = Keep("Only designers add to them.")


@register
class Edits(AccountTables):
    tables = (DraftEdit, LostEdit)
    owner = "author"
    erasing = Delete()
    downloading = LeaveOut("They only mark rows of the draft.")
    pruning = expiring = Keep("Only designers add to them.")
