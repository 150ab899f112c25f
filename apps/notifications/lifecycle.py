from django.utils import timezone

from apps.core.bulk import delete_rows
from apps.core.pruning import surplus
from apps.lifecycle.answers import Delete, Keep, Listed
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Pruning
from apps.lifecycle.tables import AccountTables
from apps.notifications.models import Device, Notification, QuietHours, Silence
from apps.notifications.rules.kinds import MOST_NOTIFICATIONS

# A push that is still on a phone may lead to one of these.
MOST_HIDDEN = 20


@register
class Notifications(AccountTables):
    tables = (Notification,)
    erasing = Delete()
    downloading = Listed("notifications", "code", "params", "others", "created_at", "read")
    expiring = Keep("They are pruned.")

    def pruning(self, pruning: Pruning) -> None:
        rows = Notification.objects.filter(user__zoo__in=pruning.zoo_ids)
        # Apart, so that a silenced kind crowds nothing out.
        for hidden, kept in (False, MOST_NOTIFICATIONS), (True, MOST_HIDDEN):
            delete_rows(Notification, surplus(rows.filter(hidden=hidden), "user", kept))


@register
class Silences(AccountTables):
    tables = (Silence,)
    erasing = Delete()
    downloading = Listed("silenced_notifications", "kind")
    pruning = expiring = Keep("A player has at most one for each kind.")


@register
class Devices(AccountTables):
    tables = (Device,)
    erasing = Delete()
    # Without the endpoint and the keys, which are secrets.
    downloading = Listed("push_devices", "name", "language", "created_at", "pushed_at")
    pruning = Keep("An account has only a few.")

    def expiring(self) -> None:
        Device.objects.filter(created_at__lt=timezone.now() - Device.LIFETIME).delete()


@register
class Quiet(AccountTables):
    tables = (QuietHours,)
    erasing = Delete()
    downloading = Listed("quiet_hours", "start", "end", "time_zone")
    pruning = expiring = Keep("An account has one row.")
