"""The right to run the tick. It lapses by itself, so a killed process blocks nobody for long."""

import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from apps.world.models import World

LEASE_LENGTH = timedelta(seconds=30)


class LeaseUnavailable(Exception):
    """Another process runs the tick, or has taken over from this one."""


class Lease:
    def __init__(self) -> None:
        self.holder = uuid.uuid4()
        self.unsaved: dict[str, Any] = {}
        self._renewed_at = time.monotonic()

    def keep(self, **progress: Any) -> None:
        """Call between steps. At most once a second it renews the lease and stores progress."""
        self.unsaved |= progress
        if time.monotonic() - self._renewed_at > 1:
            self.renew()

    def renew(self, length: timedelta = LEASE_LENGTH, **progress: Any) -> None:
        """Extend the lease and store `progress` on the world's row, if it is still ours."""
        ours = World.objects.filter(lease_holder=self.holder)
        if not ours.update(lease_ends_at=timezone.now() + length, **self.unsaved | progress):
            raise LeaseUnavailable
        self.unsaved = {}
        self._renewed_at = time.monotonic()


@contextmanager
def leased() -> Iterator[Lease]:
    lease, now = Lease(), timezone.now()
    free = World.objects.filter(Q(lease_holder=None) | Q(lease_ends_at__lt=now))
    if not free.update(lease_holder=lease.holder, lease_ends_at=now + LEASE_LENGTH):
        raise LeaseUnavailable
    try:
        yield lease
    finally:
        World.objects.filter(lease_holder=lease.holder).update(lease_holder=None, **lease.unsaved)
