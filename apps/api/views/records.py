from django.db.models import QuerySet

from apps.api.endpoints import PagedReading
from apps.api.scene import Scene
from apps.api.serializers import records
from apps.zoo.models import JournalEntry, LedgerLine


class ReadJournal(PagedReading):
    """What happened to your zoo, newest first."""

    gives = records.JournalEntry

    def read(self, scene: Scene) -> QuerySet[JournalEntry]:
        return JournalEntry.objects.filter(zoo=scene.zoo)


class ReadLedger(PagedReading):
    """Money and research points in and out, newest first. Takings are booked once a game day."""

    gives = records.LedgerLine

    def read(self, scene: Scene) -> QuerySet[LedgerLine]:
        return LedgerLine.objects.filter(zoo=scene.zoo)
