"""The right to run the tick, or one of its batches.

It lapses by itself, so a killed process blocks nobody for long.
"""

import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from apps.world.models import World

LEASE_LENGTH = timedelta(seconds=settings.TICK_LEASE_SECONDS)
_RENEWALS_A_LEASE = 30


class LeaseUnavailable(Exception):
    """Another process does this work, or has taken over from this one."""


class Lease:
    def __init__(self, row: QuerySet[Any]) -> None:
        self.holder = uuid.uuid4()
        self.ours = row.filter(lease_holder=self.holder)
        self.unsaved: dict[str, Any] = {}
        self._renewed_at = time.monotonic()

    def keep(self, **progress: Any) -> None:
        """Call between steps. Now and then it renews the lease and stores progress."""
        self.unsaved |= progress
        if time.monotonic() - self._renewed_at > LEASE_LENGTH.total_seconds() / _RENEWALS_A_LEASE:
            self.renew()

    def renew(self, length: timedelta = LEASE_LENGTH, **progress: Any) -> None:
        """Extend the lease and store `progress` on its row, if it is still ours."""
        if not self.ours.update(lease_ends_at=timezone.now() + length, **self.unsaved | progress):
            raise LeaseUnavailable
        self.unsaved = {}
        self._renewed_at = time.monotonic()


def unleased(rows: QuerySet[Any]) -> QuerySet[Any]:
    return rows.filter(Q(lease_holder=None) | Q(lease_ends_at__lt=timezone.now()))


@contextmanager
def leased(row: QuerySet[Any] | None = None) -> Iterator[Lease]:
    """Of the world's row by default."""
    row = World.objects.all() if row is None else row
    lease, ends_at = Lease(row), timezone.now() + LEASE_LENGTH
    if not unleased(row).update(lease_holder=lease.holder, lease_ends_at=ends_at):
        raise LeaseUnavailable
    try:
        yield lease
    finally:
        lease.ours.update(lease_holder=None, **lease.unsaved)
