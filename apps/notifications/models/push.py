from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone


class Device(models.Model):
    """A browser that a player wants pushes on. Its endpoint and keys are secrets."""

    NAME_LENGTH = 40
    # Shorter than the cookie that ties it to its browser.
    LIFETIME = timedelta(days=365)

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # For an account that has chosen none.
    language = models.CharField(max_length=10)
    created_at = models.DateTimeField(default=timezone.now)

    endpoint = models.TextField()
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    # The endpoint's digest, which the browser keeps in a cookie.
    mark = models.CharField(max_length=40, db_index=True)
    # It lasts only while the game's key and the account's password stay the same.
    server_key = models.CharField(max_length=100)
    password_digest = models.CharField(max_length=40)

    # The id of the last notification that has been dealt with.
    told_up_to = models.BigIntegerField(default=0)
    wants_test = models.BooleanField(default=False)
    # Nothing is sent before then.
    due_at = models.DateTimeField(default=timezone.now)
    # Of the push that waits.
    failed_tries = models.PositiveSmallIntegerField(default=0)
    failing = models.BooleanField(default=False)
    pushed_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class QuietHours(models.Model):
    """There are none if both hours are the same."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    start = models.PositiveSmallIntegerField(default=22)
    end = models.PositiveSmallIntegerField(default=8)
    time_zone = models.CharField(max_length=64, default="UTC")

    def __str__(self) -> str:
        return f"{self.start}–{self.end} {self.time_zone}"

    def hold_until(self, now: datetime) -> datetime | None:
        """When they end, if it is quiet now."""
        hour = now.astimezone(ZoneInfo(self.time_zone)).hour
        is_quiet = (hour - self.start) % 24 < (self.end - self.start) % 24
        return self._next(self.end, now) if is_quiet else None

    def next_start(self, now: datetime) -> datetime | None:
        return None if self.start == self.end else self._next(self.start, now)

    def _next(self, hour: int, now: datetime) -> datetime:
        local = now.astimezone(ZoneInfo(self.time_zone))
        today = local.replace(hour=hour, minute=0, second=0, microsecond=0)
        return (today if today > local else today + timedelta(days=1)).astimezone(UTC)
