"""Reference prices follow how many zoos sell a species, and how many bid for it.

Prices paid play no part. Neither do two zoos that bid on each other's lots, or that deal with
nobody else, so that a pair of accounts cannot move a reference.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import clamp
from apps.genetics.rules import effects
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_STARS
from apps.trade.rules.content import AuctionTuning
from apps.zoo.rules.content import Species


class Priced(Protocol):
    """All that an animal's price may follow: what anyone can see of it."""

    @property
    def species(self) -> str: ...
    @property
    def coat(self) -> str: ...
    @property
    def stars(self) -> int: ...


@dataclass(frozen=True)
class References:
    """`factors` multiply the designers' prices; a species with none is at 1."""

    content: Catalogue
    factors: Mapping[str, float] = field(default_factory=dict)

    def factor(self, species: str) -> float:
        tuning = self.content.one(AuctionTuning)
        return clamp(self.factors.get(species, 1), tuning.lowest_factor, tuning.highest_factor)

    def of(self, species: str, coat: str = COMMON, stars: int = AVERAGE_STARS) -> int:
        plain = max(1, round(self.content.get(Species, species).price * self.factor(species)))
        return round(plain * effects.price(self.content, coat, stars))

    def of_animal(self, animal: Priced) -> int:
        return self.of(animal.species, animal.coat, animal.stars)


def priced_alike(stars: int) -> range:
    """The ratings that share this one's reference: only stars above average raise it."""
    return range(stars, stars + 1) if stars > AVERAGE_STARS else range(1, AVERAGE_STARS + 1)


def next_factor(
    content: Catalogue, factor: float, interest: Collection[tuple[int, int | None]]
) -> float:
    """One game day's move. `interest` holds a seller and a bidder, None if there is no bid."""
    tuning, honest = content.one(AuctionTuning), _at_arms_length(set(interest))
    sellers = {seller for seller, _ in honest}
    bidders = {bidder for _, bidder in honest if bidder is not None}
    target = 1.0
    if len(sellers | bidders) >= tuning.least_traders:
        target = (len(bidders) / len(sellers)) ** tuning.elasticity
    target = clamp(target, tuning.lowest_factor, tuning.highest_factor)
    return round(factor + (target - factor) * tuning.daily_move, 4)


def _at_arms_length(interest: set[tuple[int, int | None]]) -> list[tuple[int, int | None]]:
    one_way = [(seller, bidder) for seller, bidder in interest if (bidder, seller) not in interest]
    partners = Counter(zoo for pair in one_way if pair[1] is not None for zoo in pair)
    return [
        (seller, bidder)
        for seller, bidder in one_way
        if bidder is None or max(partners[seller], partners[bidder]) > 1
    ]
