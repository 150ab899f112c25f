from django.db.models import QuerySet

from apps.actions.context import PlayerContext
from apps.api.endpoints import PagedReading
from apps.api.serializers import records
from apps.zoo.models import JournalEntry, LedgerLine


class ReadJournal(PagedReading):
    """What happened to your zoo, newest first."""

    gives = records.JournalEntry

    def read(self, player: PlayerContext) -> QuerySet[JournalEntry]:
        return JournalEntry.objects.filter(zoo=player.zoo)


class ReadLedger(PagedReading):
    """Money and research points in and out, newest first. Takings are booked once a game day."""

    gives = records.LedgerLine

    def read(self, player: PlayerContext) -> QuerySet[LedgerLine]:
        return LedgerLine.objects.filter(zoo=player.zoo)
