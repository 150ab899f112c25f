from typing import Any

from django.core.management import CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.players import suspend


class Command(OperatorCommand):
    help = "Keep an account out of pages, the API and the admin. Its zoo goes on holiday."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("reason", help="the player reads it")

    def handle(self, *args: Any, name: str, reason: str, **options: Any) -> None:
        self.confirm(suspend(self.operator, name, reason))
