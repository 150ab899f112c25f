from typing import Any

from django.db.models import QuerySet

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, PagedReading
from apps.api.serializers import safety
from apps.social.models import Block, Report
from apps.social.operations import blocks, reports
from apps.social.queries.blocks import blocks_by
from apps.social.queries.received import received
from apps.social.queries.reports import reports_by


class ListBlocks(PagedReading):
    """The players that you have blocked."""

    gives = safety.Block

    def read(self, player: PlayerContext) -> QuerySet[Block]:
        return blocks_by(player.zoo.pk)


class BlockPlayer(Action):
    """Hide this zoo's player and yourself from each other. It ends a friendship, silently."""

    operation = blocks.block_player


class UnblockPlayer(Action):
    """Lift your block. The friendship does not come back."""

    operation = blocks.unblock_player


class ListReceivedTexts(PagedReading):
    """What others wrote to you, to report it. Blocks hide nothing here."""

    asks = safety.ReceivedQuery
    gives = safety.ReceivedText

    def read(self, player: PlayerContext) -> QuerySet[Any]:
        return received(player.zoo.pk, self.asked["subject"])


class ListReports(PagedReading):
    """Your reports, and what became of them."""

    gives = safety.Report

    def read(self, player: PlayerContext) -> QuerySet[Report]:
        return reports_by(player.zoo.pk)


class FileReport(Action):
    """Send the operators a copy of a text that you can see, or of a player's names."""

    operation = reports.file_report
    takes = safety.NewReport
    gives = safety.Report
