from typing import Any

from django.core.management import CommandParser

from apps.game.management.arguments import whole_number
from apps.game.management.waiting import when_no_tick_runs, with_progress
from apps.game.operations.tick import run_tick
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.logbook import record
from apps.operators.rules.messages import LogbookCode


class Command(OperatorCommand):
    help = "Run ticks now."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--count", type=whole_number(1, 10**9), default=1)

    def handle(self, *args: Any, count: int, **options: Any) -> None:
        for _ in with_progress(range(count), "Ticking"):
            tick = when_no_tick_runs(run_tick)
        record(self.operator, LogbookCode.TICKED, count=count)
        self.stdout.write(f"The world is at tick {tick}.")
