"""What an action takes from a zoo, held against what its player agreed to."""

from typing import NamedTuple

from apps.core.rules.numbers import MAX_AMOUNT
from apps.core.rules.refusals import Refusal
from apps.zoo.rules.messages import ZooRefusal


class Cost(NamedTuple):
    """Dollawrs and research points. An action that pays the zoo has a negative cost."""

    coins: int = 0
    points: int = 0


FREE = Cost()
ANY_COST = Cost(MAX_AMOUNT, MAX_AMOUNT)


class OverLimit(Refusal):
    def __init__(self, cost: Cost, limit: Cost) -> None:
        if cost.coins <= limit.coins:
            super().__init__(ZooRefusal.TAKES_MORE_RESEARCH, points=cost.points)
        elif cost.coins > 0:
            super().__init__(ZooRefusal.COSTS_MORE, coins=cost.coins)
        else:
            super().__init__(ZooRefusal.PAYS_LESS, coins=-cost.coins)
        self.cost = cost


def require_within(cost: Cost, limit: Cost) -> None:
    if cost.coins > limit.coins or cost.points > limit.points:
        raise OverLimit(cost, limit)
