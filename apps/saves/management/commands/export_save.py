from typing import Any

from django.core.management import CommandParser

from apps.game.management.arguments import zoo_of_player
from apps.game.management.base import GameCommand
from apps.saves.exporting import export_save, save_as_text


class Command(GameCommand):
    help = "Print a player's zoo as JSON, for `import_save`."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.stdout.write(save_as_text(export_save(zoo_of_player(name).pk)))
