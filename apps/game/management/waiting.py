import time
from collections.abc import Callable, Iterable
from typing import TypeVar

from django.core.management import CommandError
from rich.console import Console
from rich.progress import track

from apps.world.operations.lease import LEASE_LENGTH, LeaseUnavailable

T = TypeVar("T")
_RETRY_SECONDS = 0.2


def with_progress(steps: range, label: str) -> Iterable[int]:
    console = Console(stderr=True)
    return track(steps, label, console=console, transient=True, disable=not console.is_terminal)


def when_no_tick_runs(take_the_lease: Callable[[], T]) -> T:
    """Wait out a running tick, or the lease of a process that was killed."""
    give_up_at = time.monotonic() + 2 * LEASE_LENGTH.total_seconds()
    while time.monotonic() < give_up_at:
        try:
            return take_the_lease()
        except LeaseUnavailable:
            time.sleep(_RETRY_SECONDS)
    raise CommandError("Another process is still running a tick.")
