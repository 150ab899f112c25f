from apps.core.bulk import delete_rows
from apps.core.pruning import surplus
from apps.lifecycle.answers import Delete, Keep, Listed
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Pruning
from apps.lifecycle.tables import AccountTables
from apps.notifications.models import Notification

MOST_NOTIFICATIONS = 200


@register
class Notifications(AccountTables):
    tables = (Notification,)
    erasing = Delete()
    downloading = Listed("notifications", "code", "params", "created_at", "read")
    expiring = Keep("They are pruned.")

    def pruning(self, pruning: Pruning) -> None:
        rows = Notification.objects.filter(user__zoo__in=pruning.zoo_ids)
        delete_rows(Notification, surplus(rows, "user", kept=MOST_NOTIFICATIONS))
