from django.db.models import QuerySet

from apps.core.rules.refusals import NotFound
from apps.notifications.models import Notification


def inbox_of(user_id: int) -> QuerySet[Notification]:
    return Notification.objects.filter(user=user_id).order_by("-pk")


def notification_of(user_id: int, notification_id: int) -> Notification:
    if found := inbox_of(user_id).filter(pk=notification_id).first():
        return found
    raise NotFound
