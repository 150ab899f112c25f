from django.db.models import QuerySet

from apps.actions.context import PlayerContext
from apps.api.endpoints import PagedReading
from apps.api.serializers import records
from apps.game.queries.journal import journal_about
from apps.game.rules.journal import TOPICS
from apps.zoo.models import JournalEntry, LedgerLine


class ReadJournal(PagedReading):
    """What happened to your zoo, newest first."""

    asks = records.JournalTopic
    gives = records.JournalEntry

    def read(self, player: PlayerContext) -> QuerySet[JournalEntry]:
        return journal_about(player.zoo.pk, TOPICS.get(self.asked.get("topic", "")))


class ReadLedger(PagedReading):
    """Money and research points in and out, newest first. Takings are booked once a game day."""

    gives = records.LedgerLine

    def read(self, player: PlayerContext) -> QuerySet[LedgerLine]:
        return LedgerLine.objects.filter(zoo=player.zoo)
