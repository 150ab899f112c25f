from django.db.models import Q, QuerySet

from apps.game.rules.journal import Topic, codes_of
from apps.zoo.models import JournalEntry
from apps.zoo.queries import journal_of


def journal_about(zoo_id: int, topic: Topic | None) -> QuerySet[JournalEntry]:
    if topic is None:
        return journal_of(zoo_id)
    codes = codes_of(topic)
    listed = Q(code__in=codes.listed)
    return journal_of(zoo_id).filter(~listed if codes.all_but else listed)
