"""Pushes what has been committed. Ticks and pages only write notifications, and queue nothing."""

import logging
from collections import Counter
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.utils import timezone, translation

from apps.accounts.rules.digests import digest
from apps.notifications.models import Device, Notification
from apps.notifications.push import payloads, transport
from apps.notifications.push.queries import FRESH_FOR, due_devices, quiet_hours_of, worth_pushing
from apps.notifications.queries import kinds_of
from apps.notifications.rules.kinds import registered
from apps.notifications.rules.push import (
    RETRY_SECONDS,
    Answer,
    Outcome,
    is_push_service,
    pause_after,
)

logger = logging.getLogger(__name__)

# As many as aiohttp connects to at once.
_BATCH_SIZE = 100
# How long a killed worker holds a device up.
_LEASE = timedelta(minutes=2)


class _Push(NamedTuple):
    device: Device
    request: transport.Request
    # The device's fields once it is delivered or given up, and the seconds until its next push.
    dealt_with: dict[str, Any]
    pause: int


def push_what_is_due() -> None:
    while devices := list(due_devices(timezone.now())[:_BATCH_SIZE]):
        pushes = [push for device in devices if _lease(device) and (push := _prepare(device))]
        answers = transport.send([push.request for push in pushes])
        failures: Counter[tuple[str, int]] = Counter()
        for push, answer in zip(pushes, answers, strict=True):
            _record(push, answer)
            if answer.outcome in (Outcome.BUSY, Outcome.REFUSED):
                failures[urlsplit(push.device.endpoint).netloc, answer.status] += 1
        for (host, status), count in failures.items():
            logger.warning("%s did not take %d push(es): %s.", host, count, status or "no answer")
        if len(devices) < _BATCH_SIZE:
            return


def _lease(device: Device) -> bool:
    """False if another worker got there first."""
    unchanged = Device.objects.filter(pk=device.pk, due_at=device.due_at)
    return bool(unchanged.update(due_at=timezone.now() + _LEASE))


def _prepare(device: Device) -> _Push | None:
    row = Device.objects.filter(pk=device.pk)
    password_changed = device.password_digest != digest(device.user.password)
    if password_changed or not is_push_service(device.endpoint):
        row.delete()
        return None
    now, quiet = timezone.now(), quiet_hours_of(device.user_id)
    with translation.override(device.user.language or device.language):
        if device.wants_test:
            request = transport.request_to(device, payloads.trial(), _LEASE.seconds)
            return _Push(device, request, {"wants_test": False}, pause=0)
        if morning := quiet.hold_until(now):
            row.update(due_at=morning, failed_tries=0)
            return None
        return _news_for(device, now, kept_until=quiet.next_start(now) or now + FRESH_FOR)


def _news_for(device: Device, now: datetime, kept_until: datetime) -> _Push | None:
    """The service keeps it for a phone that is off, but not into the quiet hours."""
    unread = list(worth_pushing(device.user_id, now))
    dealt_with = {"told_up_to": max([device.told_up_to, *(each.pk for each in unread)])}
    if not (payload := _summary(device, unread)):
        Device.objects.filter(pk=device.pk).update(**dealt_with, due_at=now, failed_tries=0)
        return None
    request = transport.request_to(device, payload, int((kept_until - now).total_seconds()))
    return _Push(device, request, dealt_with, pause_after(len(unread)))


def _summary(device: Device, unread: list[Notification]) -> payloads.Payload | None:
    # A kind may have been turned off while its notification waited.
    wanted = kinds_of(device.user_id)
    news = [n for n in unread if n.pk > device.told_up_to and wanted[registered(n.code).kind]]
    try:
        return payloads.summary(news) if news else None
    except Exception:
        # It must not hold up this player's later pushes, nor anyone else's.
        logger.exception("A notification could not be put into words.")
        return None


def _record(push: _Push, answer: Answer) -> None:
    row, now = Device.objects.filter(pk=push.device.pk), timezone.now()
    if answer.outcome is Outcome.GONE:
        row.delete()
    elif answer.outcome is Outcome.DELIVERED:
        due_at = now + timedelta(seconds=push.pause)
        row.update(**push.dealt_with, due_at=due_at, failed_tries=0, failing=False, pushed_at=now)
    else:
        tries = push.device.failed_tries + 1
        again = answer.outcome is Outcome.BUSY and tries <= len(RETRY_SECONDS)
        changes = {"failed_tries": tries} if again else {"failed_tries": 0, **push.dealt_with}
        row.update(**changes, due_at=now + timedelta(seconds=answer.wait(tries)), failing=True)
