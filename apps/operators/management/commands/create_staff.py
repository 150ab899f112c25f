from typing import Any

from django.core.management import CommandParser

from apps.accounts.operations import Role
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.players import create_staff


class Command(OperatorCommand):
    help = "Make an admin account. The last line printed is its generated password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--role", required=True, choices=[role.name.lower() for role in Role])

    def handle(self, *args: Any, name: str, role: str, **options: Any) -> None:
        password = create_staff(self.operator, name, Role[role.upper()])
        self.stdout.write(f"{name} can sign in at /admin/ with this password:\n{password}")
