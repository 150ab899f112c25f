from typing import Any

from django.core.management import CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.players import clear_signs


class Command(OperatorCommand):
    help = "Erase the names that a player gave to habitats. The player is told."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the player's")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.confirm(clear_signs(self.operator, name))
