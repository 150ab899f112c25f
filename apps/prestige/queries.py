from django.db.models import QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.prestige.models import Giving
from apps.prestige.rules.content import PrestigeTuning
from apps.prestige.rules.giving import GivingState


def giving_of(zoo_id: int, content: Catalogue, tick: int) -> GivingState:
    week = content.one(PrestigeTuning).week_at(tick)
    return GivingState(week, *next(iter(_given(zoo_id, week)), ()))


@prepared
def _given(zoo_id: int, week: int) -> QuerySet[Giving, tuple[int, int]]:
    return Giving.objects.filter(zoo_id=zoo_id, week=week).values_list("donations", "studies")
