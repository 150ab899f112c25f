"""What a lock screen shows. static/js/phone/service-worker.js reads it."""

from collections.abc import Sequence
from textwrap import shorten

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.notifications.models import Notification
from apps.notifications.rules.kinds import Kind, registered
from apps.notifications.rules.push import PUSHED_KINDS
from apps.notifications.wording import sentence_of
from apps.wording.messages import say

Payload = dict[str, str]

# A service need not carry more than 4 KB.
_LONGEST_BODY = 300


def trial() -> Payload:
    body = _("Push notifications work on this device.")
    return {
        "title": "Builazoo",
        "body": body,
        "url": reverse("notification_settings"),
        "tag": "TEST",
    }


def summary(news: Sequence[Notification]) -> Payload:
    """The latest of the most pressing kind, and a count of the others."""
    lead = min(news, key=lambda each: (PUSHED_KINDS.index(registered(each.code).kind), -each.pk))
    kind = registered(lead.code).kind
    if kind is Kind.MESSAGE:
        # Anyone can read a lock screen.
        body = _("You have a new message.")
    else:
        body = shorten(sentence_of(lead), _LONGEST_BODY, placeholder="…")
    if others := len(news) - 1:
        more = ngettext("And {count} more notification.", "And {count} more notifications.", others)
        body += f"\n{more.format(count=others)}"
    url = reverse("open_notification", args=[lead.pk])
    return {"title": say(kind), "body": body, "url": url, "tag": kind.name}
