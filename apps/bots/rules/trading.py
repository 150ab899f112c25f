"""Which lots a bot bids on, and how high."""

from collections.abc import Iterator
from functools import cache

from apps.bots.rules import grounds, keeping, selecting, wishes
from apps.bots.rules.content import BloodlineTuning, BotTuning
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import LotInView, Outlook
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.core.rules.randomness import first_roll, seeded
from apps.genetics.rules import effects
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_GENES, stars_for, traits_of
from apps.trade.rules import labs
from apps.trade.rules.content import LabOffer, TradeTuning
from apps.zoo.rules.checks import suits_a_new_zoo
from apps.zoo.rules.content import Species
from apps.zoo.rules.tuning import StartTuning


def bids(outlook: Outlook) -> Iterator[Move]:
    @cache
    def wish_for(key: str) -> wishes.Wish | None:
        species = outlook.species(key)
        return wishes.wish_for(outlook, species, hunts=species.predator)

    for notice in outlook.notices:
        # The cheapest reasons to pass come first: a wish may take a survey of the zoo.
        if not _could_have(outlook, notice):
            continue
        budget = _budget(outlook, notice, wish_for(notice.species))
        if budget >= notice.least_bid and (most := _most(outlook, notice)) >= notice.least_bid:
            budget = min(budget, _less_landscaping(outlook, notice))
            if budget >= notice.least_bid:
                yield Move(MoveKind.BID, (notice.lot_id, min(budget, most)))


def opening_stock(content: Catalogue, zoo_secret: str) -> list[str]:
    """Species that any new zoo could keep."""
    start = content.one(StartTuning)
    common = [
        species.key
        for species in content.offered(Species)
        if any(suits_a_new_zoo(content, species, biome) for biome in start.biomes)
    ]
    count = min(content.one(BotTuning).opening_lots, start.sale_slots)
    return seeded(zoo_secret, "opening stock").choices(common, k=count)


def _could_have(outlook: Outlook, notice: LotInView) -> bool:
    return (
        notice.least_bid <= outlook.estate.zoo.coins
        and notice.origin != outlook.estate.origin
        and wishes.can_keep(outlook, outlook.species(notice.species))
    )


def _budget(outlook: Outlook, notice: LotInView, wish: wishes.Wish | None) -> int:
    """What it could put on this lot, toll aside. 0 if it does not want the animal."""
    zoo, species = outlook.estate.zoo, outlook.species(notice.species)
    coins: float = 0
    if species.key not in outlook.leading:
        if wish and _repays(outlook, wish, notice.least_bid):
            coins = zoo.coins - wish.extras
        else:
            coins = zoo.coins * _share_to_renew(outlook, notice)
    if not coins and notice.overlooked:
        # However grand its neighbours have grown, a newcomer's rabbit must find a buyer.
        return min(
            outlook.references.of_animal(notice),
            round_down(zoo.coins * outlook.tuning.pocket_money),
        )
    return round_down((coins - 1) / (1 + outlook.content.one(TradeTuning).toll_share))


def _repays(outlook: Outlook, wish: wishes.Wish, price: int) -> bool:
    gain = wish.gain * outlook.strategy.love_of_trade
    return gain * outlook.tuning.payback_ticks >= price + wish.extras


def _share_to_renew(outlook: Outlook, notice: LotInView) -> float:
    """Of its purse. Even a full zoo renews a herd now and then, or auctions would die out."""
    herd, species = outlook.herd_of(notice.species), outlook.species(notice.species)
    if not herd or not all(animal.footprint or animal.growing for animal in herd):
        return 0
    gain, share = selecting.gain_from(outlook, notice), 0.0
    roll = first_roll(outlook.estate.zoo.secret, "fancy", notice.seed)
    if (gain >= 0 and roll < outlook.strategy.replace_chance) or (
        notice.first_zoo_id != outlook.estate.zoo.id
        and all(keeping.needs_new_blood(outlook, animal) for animal in herd)
    ):
        share = 1
    elif not outlook.has_outgrown(species.key):
        has_an_heir = species.key in selecting.heirs(outlook)
        least_gain = 0 if has_an_heir else outlook.content.one(BloodlineTuning).least_gain
        share = outlook.tuning.pocket_money if gain >= least_gain else 0
    no_room = share and species.predator and not grounds.room_for(outlook, species, hunts=True)
    return 0 if no_room else share


def _less_landscaping(outlook: Outlook, notice: LotInView) -> int:
    """Its purse, less the ground for an animal too frail for any that it has free."""
    species, coins = outlook.species(notice.species), outlook.estate.zoo.coins
    hardiness = effects.hardiness(outlook.content, notice)
    if hardiness >= 1 or grounds.suits_as_it_is(outlook, species, hardiness):
        return coins
    return coins - grounds.landscaping_price(outlook, species, hardiness)


def _most(outlook: Outlook, notice: LotInView) -> int:
    """Never above a lab's price, nor a recent buyer's: reselling to a bot is then a loss."""
    eagerness = 0.5 + 0.5 * first_roll(outlook.estate.zoo.secret, "bid", notice.seed)
    factor = 1 + (outlook.strategy.bid_factor - 1) * eagerness
    tuning = outlook.content.one(BloodlineTuning)
    if selecting.gain_from(outlook, notice) >= tuning.least_gain:
        factor *= tuning.keen_bid
    limits = (
        round_down(outlook.references.of_animal(notice) * factor),
        notice.ceiling,
        notice.least_paid,
        # Buying at once takes an idle truck.
        notice.buy_now and notice.buy_now - (0 if outlook.estate.zoo.idle_trucks else 1),
        _under_labs(outlook.content, notice),
    )
    return min(limit for limit in limits if limit is not None)


def _under_labs(content: Catalogue, notice: LotInView) -> int | None:
    """A coat or stars that no lab's animal has raise the limit as they raise the reference."""
    price = content.derived(cheapest_at_labs).get(notice.species)
    from_a_lab = effects.price(content, COMMON, stars_for(content, sum(traits_of(AVERAGE_GENES))))
    better = effects.price(content, notice.coat, notice.stars) / from_a_lab
    return price and round_down(price * max(1, better))


def cheapest_at_labs(content: Catalogue) -> dict[str, int]:
    """One Dollawr under, so that it holds with no seller's fee too."""
    prices = ((labs.asking_price(content, o) - 1, o.species) for o in content.offered(LabOffer))
    return {species: price for price, species in sorted(prices, reverse=True)}
