"""Which lots a bot bids on, and how high."""

from collections.abc import Iterator

from apps.bots.rules import wishes
from apps.bots.rules.moves import Do, Move
from apps.bots.rules.outlook import Notice, Outlook
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.core.rules.randomness import seeded
from apps.trade.rules import labs
from apps.trade.rules.content import LabOffer, TradeTuning


def bids(outlook: Outlook) -> Iterator[Move]:
    for notice in outlook.notices:
        if notice.species not in outlook.leading and notice.least_bid <= (
            most := _most(outlook, notice)
        ):
            wanted, extras = _interest(outlook, notice)
            toll = outlook.content.one(TradeTuning).toll_share
            amount = min(most, round_down((outlook.estate.zoo.coins - extras - 1) / (1 + toll)))
            if wanted and amount >= notice.least_bid:
                yield Move(Do.BID, (notice.lot_id, amount))


def _interest(outlook: Outlook, notice: Notice) -> tuple[bool, int]:
    """Whether it wants the animal, and what else keeping it would cost."""
    estate, species = outlook.estate, outlook.species(notice.species)
    if notice.origin == estate.origin or not wishes.can_keep(outlook, species):
        return False, 0
    if wish := wishes.wish_for(outlook, species):
        repaid = wish.gain * outlook.strategy.love_of_trade * outlook.tuning.payback_ticks
        if repaid >= notice.least_bid + wish.extras:
            return True, wish.extras
    # Even a full zoo renews its blood now and then, or auctions would die out.
    herd = outlook.herd_of(species.key)
    settled = bool(herd) and all(animal.footprint or animal.baby for animal in herd)
    roll = seeded(estate.zoo.seed, "fancy", notice.seed).random()
    return settled and roll < outlook.strategy.replace_chance, 0


def _most(outlook: Outlook, notice: Notice) -> int:
    """Never above a lab's price, nor a recent buyer's: reselling to a bot is then a loss."""
    eagerness = seeded(outlook.estate.zoo.seed, "bid", notice.seed).uniform(0.5, 1)
    factor = 1 + (outlook.strategy.bid_factor - 1) * eagerness
    limits = (
        round_down(outlook.references.of(notice.species) * factor),
        notice.ceiling,
        notice.last_paid,
        outlook.content.derived(_cheapest_at_labs).get(notice.species),
    )
    return min(limit for limit in limits if limit is not None)


def _cheapest_at_labs(content: Catalogue) -> dict[str, int]:
    """One Dollawr under, so that it holds with no seller's fee too."""
    prices = ((labs.asking_price(content, o) - 1, o.species) for o in content.offered(LabOffer))
    return {species: price for price, species in sorted(prices, reverse=True)}
