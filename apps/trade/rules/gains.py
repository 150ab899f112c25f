"""The limit on what a player gains from other players, which makes a second account useless.

A seller gains what is paid above the reference price, and a buyer what is saved below it. A loss
makes no room for a gain.
"""

from dataclasses import dataclass

from apps.core.rules.refusals import Refusal
from apps.trade.rules.messages import LotRefusal


@dataclass(frozen=True, slots=True)
class Gains:
    """One zoo's past week. `pending` is what its live lots and bids would gain if they sold now."""

    allowance: int
    earned: int
    gained: int
    pending: int = 0

    @property
    def limit(self) -> int:
        return self.allowance + self.earned

    @property
    def left(self) -> int:
        return max(0, self.limit - self.gained - self.pending)


@dataclass(frozen=True, slots=True)
class FairPrices:
    """What one player may pay another for one animal. Its reference price is always among them.

    Show each player only their own `Gains`, and the other's bound only where it binds.
    """

    reference: int
    seller: Gains
    buyer: Gains

    @property
    def least(self) -> int:
        return max(0, self.reference - self.buyer.left)

    @property
    def most(self) -> int:
        return self.reference + self.seller.left

    def require(self, price: int) -> None:
        if price > self.most:
            raise Refusal(LotRefusal.SELLER_GAINS_TOO_MUCH, most_coins=self.most)
        if price < self.least:
            raise Refusal(LotRefusal.BUYER_GAINS_TOO_MUCH, least_coins=self.least)

    def nearest(self, price: int) -> int:
        return max(self.least, min(price, self.most))
