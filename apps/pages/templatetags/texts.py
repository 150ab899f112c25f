"""For the screens of messages and guestbooks."""

from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from apps.social.queries.conversations import unread_by

register = template.Library()


@register.simple_tag
def since(moment: datetime) -> SafeString:
    """In real time, which goes on while the world is paused."""
    words = _("Just now")
    if (timezone.now() - moment).total_seconds() >= 60:
        words = _("{time} ago").format(time=timesince(moment, depth=1))
    return format_html('<time class="hint" datetime="{}">{}</time>', moment.isoformat(), words)


@register.simple_tag
def unread_messages(zoo_id: int) -> int:
    return unread_by(zoo_id).count()
