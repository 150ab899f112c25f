"""What a player decides about pushes. Nothing here calls a push service."""

from django.conf import settings
from django.db import transaction
from django.db.models import Max
from django.utils import timezone, translation
from django.views.decorators.debug import sensitive_variables

from apps.accounts.models import User
from apps.accounts.operations import lock_account
from apps.accounts.rules.digests import digest
from apps.core.rules.refusals import NotFound, Refusal
from apps.notifications.models import Device, Notification, QuietHours
from apps.notifications.push import keys
from apps.notifications.push.queries import devices_of, time_zones
from apps.notifications.rules.push import MOST_DEVICES, PushRefusal, is_push_service


@sensitive_variables()
@transaction.atomic
def add_device(
    user: User, endpoint: str, p256dh: str, auth: str, name: str = "", time_zone: str = ""
) -> Device:
    """It hears of what happens from now on. The first one gives quiet hours their time zone."""
    p256dh, auth = p256dh.rstrip("="), auth.rstrip("=")
    _require_push()
    if not is_push_service(endpoint):
        raise Refusal(PushRefusal.UNKNOWN_PUSH_SERVICE)
    if not keys.can_encrypt_for(p256dh, auth):
        raise Refusal(PushRefusal.BAD_PUSH_KEYS)
    # Read before the lock: a request that a password reset overtakes must not outlive it.
    password_digest = digest(user.password)
    lock_account(user)
    # A browser serves one player.
    Device.objects.filter(mark=digest(endpoint)).delete()
    Device.objects.filter(user=user).exclude(pk__in=devices_of(user)).delete()
    if devices_of(user).count() >= MOST_DEVICES:
        raise Refusal(PushRefusal.TOO_MANY_DEVICES, most=MOST_DEVICES)
    zone = time_zone if time_zone in time_zones() else "UTC"
    QuietHours.objects.get_or_create(user=user, defaults={"time_zone": zone})
    return Device.objects.create(
        user=user,
        name=name,
        language=translation.get_language() or settings.LANGUAGE_CODE,
        endpoint=endpoint,
        p256dh=p256dh,
        auth=auth,
        mark=digest(endpoint),
        server_key=keys.public_key(),
        password_digest=password_digest,
        **Notification.objects.filter(user=user).aggregate(told_up_to=Max("pk", default=0)),
    )


def remove_device(user: User, device_id: int) -> None:
    """One that is gone already is no fault."""
    Device.objects.filter(user=user, pk=device_id).delete()


@transaction.atomic
def ask_for_test(user: User, device_id: int) -> None:
    """It goes at once, even in quiet hours, unless the service is being left alone."""
    _require_push()
    device = devices_of(user).filter(pk=device_id)
    if not device.update(wants_test=True):
        raise NotFound
    device.filter(failed_tries=0).update(due_at=timezone.now())


@transaction.atomic
def set_quiet_hours(user: User, start: int, end: int, time_zone: str) -> None:
    if time_zone not in time_zones():
        raise Refusal(PushRefusal.UNKNOWN_TIME_ZONE)
    lock_account(user)
    hours = {"start": start, "end": end, "time_zone": time_zone}
    QuietHours.objects.update_or_create(user=user, defaults=hours)
    # What the old hours held back is looked at again.
    Device.objects.filter(user=user, failed_tries=0).update(due_at=timezone.now())


def _require_push() -> None:
    if not settings.PUSH_CONTACT:
        raise Refusal(PushRefusal.PUSH_IS_OFF)
