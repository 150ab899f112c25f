from typing import Any

from django.core.management import CommandParser

from apps.game.management.base import GameCommand, when_no_tick_runs, whole_number, with_progress
from apps.game.operations.tick import run_tick


class Command(GameCommand):
    help = "Run ticks now."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--count", type=whole_number(1, 10**9), default=1)

    def handle(self, *args: Any, count: int, **options: Any) -> None:
        for _ in with_progress(range(count), "Ticking"):
            tick = when_no_tick_runs(run_tick)
        self.stdout.write(f"The world is at tick {tick}.")
