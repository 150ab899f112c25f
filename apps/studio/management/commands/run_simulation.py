import os
import signal
from typing import Any

from django.core.management import CommandParser

from apps.game.management.arguments import row_id
from apps.game.management.base import GameCommand
from apps.studio.simulations import carry_out

_LOW_PRIORITY = 10


class Command(GameCommand):
    help = "Carry out a simulation that a designer asked for. The studio runs this by itself."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("number", type=row_id)

    def handle(self, *args: Any, number: int, **options: Any) -> None:
        if hasattr(os, "nice"):
            os.nice(_LOW_PRIORITY)
        # As for Ctrl-C, so that the scratch process and its folder go too.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        carry_out(number)
