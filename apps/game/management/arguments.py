"""Reading what is typed after a command's name."""

from argparse import ArgumentTypeError
from collections.abc import Callable

from django.core.management import CommandError

from apps.accounts.models import User
from apps.core.rules.numbers import MAX_BIGINT
from apps.zoo.models import Zoo


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"give a whole number from {least} to {most}, not {text!r}")

    return parse


seed_number = whole_number(0, MAX_BIGINT)
row_id = whole_number(1, MAX_BIGINT)


def zoo_of_player(name: str) -> Zoo:
    user = User.objects.named(name)
    zoo = Zoo.objects.filter(owner=user).first() if user else None
    if zoo is None:
        raise CommandError(f"No player named {name!r} has a zoo.")
    return zoo
