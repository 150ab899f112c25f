from typing import Any

from django.core.management import CommandParser

from apps.accounts.operations import Role, create_staff
from apps.game.management.base import GameCommand


class Command(GameCommand):
    help = "Make an admin account. The last line printed is its generated password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--role", required=True, choices=[role.name.lower() for role in Role])

    def handle(self, *args: Any, name: str, role: str, **options: Any) -> None:
        password = create_staff(name, Role[role.upper()])
        self.stdout.write(f"{name} can sign in at /admin/ with this password:\n{password}")
