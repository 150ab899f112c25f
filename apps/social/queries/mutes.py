import math
from datetime import datetime

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from apps.core.rules.refusals import Refusal
from apps.social.models import Mute
from apps.social.rules.texts import TextRefusal


def running_mutes() -> QuerySet[Mute]:
    return Mute.objects.filter(until__gt=timezone.now())


def ticks_until(moment: datetime) -> int:
    return math.ceil((moment - timezone.now()).total_seconds() / settings.TICK_SECONDS)


def why_muted(zoo_id: int) -> Refusal | None:
    if mute := running_mutes().filter(zoo=zoo_id).first():
        return Refusal(TextRefusal.MUTED, ticks=ticks_until(mute.until), reason=mute.reason)
    return None
