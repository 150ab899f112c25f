from django.utils.translation import ngettext

from apps.notifications.models import Notification
from apps.notifications.rules.kinds import registered
from apps.wording.messages import Content, say


def sentence_of(notification: Notification, content: Content | None = None) -> str:
    said = say(registered(notification.code).message, notification.params, content)
    if not (count := notification.others):
        return said
    more = ngettext("And {count} more like it.", "And {count} more like it.", count)
    return f"{said} {more.format(count=count)}"
