from typing import Any

from django import template
from django.conf import settings

from apps.notifications.push.browsers import COOKIE
from apps.notifications.push.keys import public_key
from apps.notifications.push.queries import devices_of, quiet_hours_of, time_zones
from apps.notifications.rules.push import MOST_DEVICES

register = template.Library()


@register.simple_tag(takes_context=True)
def push_settings(context: template.Context) -> dict[str, Any] | None:
    """What the settings page shows of pushes, if the game sends any."""
    if not settings.PUSH_CONTACT:
        return None
    request = context["request"]
    devices, mark = list(devices_of(request.user)), request.COOKIES.get(COOKIE)
    return {
        "key": public_key(),
        "devices": devices,
        "most": MOST_DEVICES,
        "this_device": next((device for device in devices if device.mark == mark), None),
        "quiet": quiet_hours_of(request.user.pk),
        "hours": range(24),
        "time_zones": sorted(time_zones()),
    }
