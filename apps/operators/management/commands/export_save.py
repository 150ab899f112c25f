from typing import Any

from django.core.management import CommandParser

from apps.game.saves.exporting import export_save, save_as_text
from apps.operators.management.arguments import zoo_of_player
from apps.operators.management.base import GameCommand


class Command(GameCommand):
    help = "Print a player's zoo as JSON, for `import_save`."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.stdout.write(save_as_text(export_save(zoo_of_player(name).pk)))
