from apps.bots.models import Bot
from apps.bots.operations import appoint
from apps.lifecycle.answers import Elsewhere, Keep, LeaveOut
from apps.lifecycle.registry import register
from apps.lifecycle.steps import ZooChange
from apps.lifecycle.tables import ZooTables
from apps.zoo.models import Zoo


@register
class Bots(ZooTables):
    tables = (Bot,)
    founding = Elsewhere("`found_bot_zoo` appoints one, with the strategy that it is asked for.")
    starting_over = erasing = importing = Keep("A player's zoo has none.")
    exporting = downloading = LeaveOut("A player's zoo has none.")
    pruning = expiring = Keep("A zoo has at most one.")

    def takeover(self, change: ZooChange) -> None:
        appoint(Zoo.objects.get(pk=change.zoo_id), change.edit.content, change.edit.tick)
