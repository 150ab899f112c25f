import time
from typing import Any

from django.core.management import CommandError, CommandParser

from apps.game.management.base import GameCommand, whole_number, with_progress
from apps.game.operations.tick import run_tick
from apps.world.operations.lease import LEASE_LENGTH, LeaseUnavailable

_RETRY_SECONDS = 0.2


class Command(GameCommand):
    help = "Run ticks now."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--count", type=whole_number(1, 10**9), default=1)

    def handle(self, *args: Any, count: int, **options: Any) -> None:
        for _ in with_progress(range(count), "Ticking"):
            tick = _tick_when_free()
        self.stdout.write(f"The world is at tick {tick}.")


def _tick_when_free() -> int:
    """Wait out a running tick, or the lease of a process that was killed."""
    give_up_at = time.monotonic() + 2 * LEASE_LENGTH.total_seconds()
    while time.monotonic() < give_up_at:
        try:
            return run_tick()
        except LeaseUnavailable:
            time.sleep(_RETRY_SECONDS)
    raise CommandError("Another process is still running a tick.")
