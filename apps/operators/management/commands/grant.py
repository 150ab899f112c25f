from typing import Any

from django.core.management import CommandError, CommandParser

from apps.core.rules.numbers import MAX_AMOUNT
from apps.game.management.arguments import whole_number, zoo_of_player
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.players import grant


class Command(OperatorCommand):
    help = "Add Dollawrs or research points to a player's zoo, or take them if negative."

    def add_arguments(self, parser: CommandParser) -> None:
        amount = whole_number(-MAX_AMOUNT, MAX_AMOUNT)
        parser.add_argument("name")
        parser.add_argument("--coins", type=amount, default=0)
        parser.add_argument("--research", type=amount, default=0)

    def handle(self, *args: Any, name: str, coins: int, research: int, **options: Any) -> None:
        if not coins and not research:
            raise CommandError("Give --coins or --research an amount other than 0.")
        zoo = zoo_of_player(name)
        purse = grant(self.operator, zoo, coins, research)
        self.stdout.write(
            f"{zoo.owner} has {purse.coins} Dollawrs and {purse.research} research points."
        )
