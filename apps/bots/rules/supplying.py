"""Other zoos' wanted ads: filling them, and taking a species up for those that stay open."""

from collections.abc import Iterator

from apps.bots.rules import grounds, selecting, trading, wishes
from apps.bots.rules.content import AdHabits
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.genetics.rules import effects
from apps.trade.rules import ads, labs
from apps.trade.rules.ads import AdState
from apps.trade.rules.content import AuctionTuning, LabOffer, TradeTuning
from apps.trade.rules.settling import fee_on
from apps.zoo.rules import breeding, construction, facilities, lodging
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.state import AnimalState, Source, Whereabouts


def fills(outlook: Outlook) -> Iterator[Move]:
    """Never with an animal that it bought from a zoo, or that the poster has had."""
    least = outlook.content.one(AdHabits).least_factor
    for ad in (each.ad for each in outlook.ads_to_answer):
        for animal in ads.animals_for(outlook.estate, outlook.content, ad):
            fair = ad.price >= outlook.references.of_animal(animal) * least
            if fair and animal.source != Source.ZOO and _can_spare(outlook, animal, ad):
                yield Move(MoveKind.FILL_AD, (ad.id, animal.id))


def preparations(outlook: Outlook) -> Iterator[Move]:
    """The research that a species needs, then two of it from the labs."""
    estate, content = outlook.estate, outlook.content
    for key in outlook.taken_up:
        species = outlook.species(key)
        if not wishes.can_keep(outlook, species):
            if construction.unit_price(estate, content, Kind.RESEARCH) <= estate.zoo.coins:
                yield grounds.add_unit(outlook, Kind.RESEARCH)
        elif len(outlook.herd_of(key)) + outlook.leading.count(key) < 2:
            yield from _purchases(outlook, species)


def errands(outlook: Outlook) -> Iterator[Move]:
    """A species beyond its research, which a neighbour has unlocked: it fetches one at a profit."""
    estate, content = outlook.estate, outlook.content
    for ad in (each.ad for each in outlook.ads_to_answer):
        species = outlook.species(ad.species)
        in_reach = estate.zoo.research_level < species.level <= estate.zoo.unlocked_level
        wanted = in_reach and ads.is_plain(ad) and ad.species in outlook.taken_up
        if wanted and not outlook.herd_of(ad.species):
            net = ad.price - fee_on(content, ad.price)
            yield from _from_labs(outlook, species, min(estate.zoo.coins, net - 1))


def price_of_an_errand(content: Catalogue, species: str) -> int | None:
    """What an ad must offer to pay for the cheapest adult, its toll and the fee."""
    offers = (each for each in content.offered(LabOffer) if each.species == species)
    prices = [labs.asking_price(content, each) for each in offers if not each.baby]
    left = 1 - content.one(AuctionTuning).seller_fee
    if not (prices and left):
        return None
    # A Dollawr of profit, and one for each amount that is rounded.
    return round_up((min(prices) * (1 + content.one(TradeTuning).toll_share) + 3) / left)


def _can_spare(outlook: Outlook, animal: AnimalState, ad: AdState) -> bool:
    """It parts no pair, and keeps the last of a herd unless the price buys another."""
    estate, content = outlook.estate, outlook.content
    if animal.state == Whereabouts.FOR_SALE:
        return True
    if estate.pair_of(animal) or animal is selecting.heirs(outlook).get(animal.species):
        return False
    others = [each for each in outlook.herd_of(animal.species) if each is not animal]
    if not others:
        at_a_lab = content.derived(trading.cheapest_at_labs).get(animal.species)
        worth = at_a_lab and at_a_lab * effects.price(content, animal.coat, animal.stars)
        return worth is not None and ad.price - fee_on(content, ad.price) > worth
    return len(others) >= outlook.herd_size(animal.species) or all(
        estate.pair_of(other) or breeding.blood_mismatch(content, animal, other) for other in others
    )


def _purchases(outlook: Outlook, species: Species) -> Iterator[Move]:
    estate, content = outlook.estate, outlook.content
    if len(grounds.room_for(outlook, species, hunts=False)) <= outlook.coming:
        return
    extras = 0
    if not grounds.suits_as_it_is(outlook, species):
        extras += grounds.landscaping_price(outlook, species)
    if len(outlook.kept) >= facilities.capacity(estate, content, Kind.FOOD):
        extras += construction.unit_price(estate, content, Kind.FOOD)
    yield from _from_labs(outlook, species, estate.zoo.coins - extras)


def _from_labs(outlook: Outlook, species: Species, most: int) -> Iterator[Move]:
    estate, content = outlook.estate, outlook.content
    for shelf in outlook.shelves if lodging.idle_trucks(estate, content) else ():
        for offer in shelf.still_on_offer:
            # A baby would wait in the truck for as long as the nursery stays full.
            if offer.species != species.key or offer.baby:
                continue
            if labs.quote(estate, content, shelf, offer, outlook.tick, by_air=False).total <= most:
                yield Move(MoveKind.BUY_OFFER, (shelf.site_id, offer.key))
