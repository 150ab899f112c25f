"""Notifications from one player to another. They name the sender, and never quote them."""

from django.db.models import QuerySet

from apps.core.rules.text import Message
from apps.notifications.models import Notification
from apps.notifications.operations.sending import notify
from apps.zoo.models import Zoo


def news_from(sender: Zoo, reader: Zoo) -> QuerySet[Notification]:
    return Notification.objects.filter(user=reader.owner_id, sender=sender.owner_id)


def tell(sender: Zoo, reader: Zoo, news: Message) -> None:
    assert reader.owner_id
    notify(reader.owner_id, news, sender.owner_id, player=str(sender.owner), zoo=sender.site_id)
