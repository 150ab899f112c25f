"""What players do. Each move has a weight, and is skipped if it has nothing to act on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from apps.content.rules.packs import Tables
from apps.soak.cast import Player
from apps.soak.client import Request
from apps.soak.database import Database
from apps.soak.moves import market, missions, ranger, social, zoo
from apps.soak.moves.turn import Turn

_MOVES = zoo.MOVES | market.MOVES | ranger.MOVES | social.MOVES | missions.MOVES


def random_actions(
    cast: Sequence[Player], rng: Random, database: Database, tables: Tables
) -> Iterator[Request]:
    """Without end. Each has its own idempotency key."""
    players, numbers = {player.zoo: player for player in cast}, count(1)
    while True:
        [move] = rng.choices(list(_MOVES), list(_MOVES.values()))
        for request in move(Turn(rng.choice(cast), players, rng, database, tables)):
            yield replace(request, key=f"action {next(numbers)}")
