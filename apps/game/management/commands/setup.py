from typing import Any

from django.core.management import CommandParser, call_command

from apps.content.queries import live_content
from apps.game.management.base import GameCommand, whole_number
from apps.game.operations.setup import set_up


class Command(GameCommand):
    help = "Migrate, load and publish the starter content, and create the world. Safe to repeat."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", type=whole_number(0, 2**63 - 1), help="default: random")

    def handle(self, *args: Any, seed: int | None, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        world = set_up(seed)
        release = live_content().release
        self.stdout.write(f"Ready: seed {world.seed}, tick {world.tick}, release {release}.")
