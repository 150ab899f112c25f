from typing import Any

from django.core.management import CommandParser

from apps.accounts.operations import api_token, new_password
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.players import create_player
from apps.operators.rules.words import printable
from apps.world.operations.zoo_names import free_name
from apps.zoo.rules.founding import LONGEST_NAME


class Command(OperatorCommand):
    help = "Found a zoo for a new player. The last line printed is the player's API token."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--zoo", help="the zoo's name; default: the player's")

    def handle(self, *args: Any, name: str, zoo: str | None, **options: Any) -> None:
        password = new_password()
        zoo_name = free_name(printable(name)[:LONGEST_NAME]) if zoo is None else zoo
        user = create_player(self.operator, name, password, zoo_name)
        self.stdout.write(f"Player: {user.username}\nPassword: {password}\nAPI token:")
        self.stdout.write(api_token(user))
