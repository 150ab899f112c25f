"""Players who write to each other."""

import json

from django.apps import apps

from apps.notifications.models import Notification
from apps.social.operations.conversations import write_message

SECRET = "a-private-word"


def write(sender, recipient, text=SECRET):
    return write_message(sender.pk, recipient.site_id, text)


def codes_told(zoo):
    told = Notification.objects.filter(user=zoo.owner_id, hidden=False).order_by("pk")
    return list(told.values_list("code", flat=True))


def tables_holding(words):
    """Of the whole database, receipts and the logbook included."""
    return {
        model._meta.label
        for model in apps.get_models()
        if words in json.dumps(list(model._default_manager.values()), default=str)
    }
