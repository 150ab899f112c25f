from typing import Any

from django.core.management import CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.players import reinstate


class Command(OperatorCommand):
    help = "End an account's suspension."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.confirm(reinstate(self.operator, name))
