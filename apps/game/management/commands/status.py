from typing import Any

from django.core.management import CommandParser

from apps.game.management.base import GameCommand
from apps.game.queries.status import status


class Command(GameCommand):
    help = "Show the tick, the zoos, the live release and whatever was set aside."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, json: bool, **options: Any) -> None:
        now = status()
        if json:
            self.print_json(now)
            return
        age = now["last_tick_age_seconds"]
        last = "none yet" if age is None else f"{age} s ago, took {now['last_tick_ms']} ms"
        lines = [
            f"Tick:      {now['tick']}",
            f"Last tick: {last}",
            f"Zoos:      {now['zoos']}",
            f"Release:   {now['release']}",
            f"Set aside: {len(now['set_aside']) or 'nothing'}",
            *("  {kind} {id}, at tick {tick}: {error}".format(**row) for row in now["set_aside"]),
        ]
        self.stdout.write("\n".join(lines))
