from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.db.models import Exists, OuterRef, Q, QuerySet

from apps.accounts.models import User
from apps.accounts.rules.digests import digest
from apps.notifications.models import Device, Notification, QuietHours
from apps.notifications.push.keys import public_key
from apps.notifications.rules.kinds import codes_of
from apps.notifications.rules.push import PUSHED_KINDS

# Ids are not committed in their order: a notification waits for any older one to land.
SETTLING = timedelta(seconds=5)
FRESH_FOR = timedelta(days=1)


def devices_of(user: User) -> QuerySet[Device]:
    valid = Device.objects.filter(server_key=public_key(), password_digest=digest(user.password))
    return valid.filter(user=user).order_by("pk")


def quiet_hours_of(user_id: int) -> QuietHours:
    return QuietHours.objects.filter(user=user_id).first() or QuietHours(user_id=user_id)


@cache
def time_zones() -> frozenset[str]:
    return frozenset({"UTC", *(name for name in available_timezones() if "/" in name)})


def worth_pushing(user: Any, now: datetime) -> QuerySet[Notification]:
    return Notification.objects.filter(
        user=user,
        read=False,
        code__in=codes_of(*PUSHED_KINDS),
        created_at__range=(now - FRESH_FOR, now - SETTLING),
    )


def due_devices(now: datetime) -> QuerySet[Device]:
    """Those that have something to hear, the longest due first."""
    news = worth_pushing(OuterRef("user"), now).filter(pk__gt=OuterRef("told_up_to"))
    return (
        Device.objects.filter(Q(wants_test=True) | Exists(news), due_at__lte=now)
        .filter(server_key=public_key(), user__is_active=True, user__suspended_for="")
        .select_related("user")
        .order_by("due_at")
    )
