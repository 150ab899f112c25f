import json
import time
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.core.management import BaseCommand, CommandError
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from rich.console import Console
from rich.progress import track

from apps.content.rules.problems import InvalidContent
from apps.content.validation import describe
from apps.core.rules.refusals import Refusal
from apps.game.wording import explain
from apps.world.models import World
from apps.world.operations.lease import LEASE_LENGTH, LeaseUnavailable
from apps.zoo.models import Zoo

T = TypeVar("T")
_RETRY_SECONDS = 0.2


class GameCommand(BaseCommand):
    """Turns the failures that an operator can mend into one clear message."""

    needs_world = True
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            if self.needs_world and not is_set_up():
                raise CommandError("The database is not ready: run `setup` first.")
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(explain(refusal)) from None
        except InvalidContent as invalid:
            raise CommandError("\n".join(map(describe, invalid.problems))) from None
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}") from None

    def print_json(self, value: Any) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))


def with_progress(steps: range, label: str) -> Iterable[int]:
    console = Console(stderr=True)
    return track(steps, label, console=console, transient=True, disable=not console.is_terminal)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"give a whole number from {least} to {most}, not {text!r}")

    return parse


def zoo_of_player(name: str) -> Zoo:
    # A name typed in the wrong encoding is not printable, and cannot be sent to the database.
    zoo = Zoo.objects.filter(owner__username__iexact=name).first() if name.isprintable() else None
    if zoo is None:
        raise CommandError(f"No player named {name!r} has a zoo.")
    return zoo


def when_no_tick_runs(take_the_lease: Callable[[], T]) -> T:
    """Wait out a running tick, or the lease of a process that was killed."""
    give_up_at = time.monotonic() + 2 * LEASE_LENGTH.total_seconds()
    while time.monotonic() < give_up_at:
        try:
            return take_the_lease()
        except LeaseUnavailable:
            time.sleep(_RETRY_SECONDS)
    raise CommandError("Another process is still running a tick.")


def is_set_up() -> bool:
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return not pending and World.objects.exists()
