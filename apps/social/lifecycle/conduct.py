from django.utils import timezone

from apps.lifecycle.answers import Delete, Keep, LeaveOut, Listed
from apps.lifecycle.registry import register
from apps.social.lifecycle.base import PlayerTables
from apps.social.models import Mute, RateUse
from apps.social.operations.conduct import RATE_WINDOW


@register
class Mutes(PlayerTables):
    tables = (Mute,)
    erasing = Delete()
    downloading = Listed("mutes", "until", "reason")
    pruning = Keep("They expire.")

    def expiring(self) -> None:
        Mute.objects.filter(until__lt=timezone.now()).delete()


@register
class RateUses(PlayerTables):
    tables = (RateUse,)
    erasing = Delete()
    downloading = LeaveOut("They only count the last hour.")
    pruning = Keep("They expire.")

    def expiring(self) -> None:
        RateUse.objects.filter(created_at__lt=timezone.now() - RATE_WINDOW).delete()
