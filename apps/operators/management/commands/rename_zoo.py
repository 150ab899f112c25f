from typing import Any

from django.core.management import CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.players import rename_zoo


class Command(OperatorCommand):
    help = "Rename a player's zoo. The player is told."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the player's")
        parser.add_argument("new_name", nargs="?", default="", help='default: "Zoo" and its number')

    def handle(self, *args: Any, name: str, new_name: str, **options: Any) -> None:
        self.confirm(rename_zoo(self.operator, name, new_name))
