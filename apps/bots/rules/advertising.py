"""A bot's own wanted ads: for the mates that it lacks, and that no lot offers."""

from collections.abc import Iterator

from apps.bots.rules import grounds, keeping, trading, wishes
from apps.bots.rules.content import AdHabits
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.core.rules.numbers import round_down
from apps.trade.rules import ads
from apps.trade.rules.ad_content import AdTuning
from apps.zoo.rules import breeding
from apps.zoo.rules.state import AnimalState


def cancellations(outlook: Outlook) -> Iterator[Move]:
    """Once the animal has a mate, or is gone."""
    for ad in outlook.own_ads:
        mate = next((each for each in outlook.estate.placed if each.id == ad.mate_id), None)
        if mate is None or not _lacks_a_mate(outlook, mate):
            yield Move(MoveKind.CANCEL_AD, (ad.id,))


def postings(outlook: Outlook) -> Iterator[Move]:
    content, estate = outlook.content, outlook.estate
    habits = content.one(AdHabits)
    if len(outlook.own_ads) >= min(habits.most_ads, content.one(AdTuning).most_ads):
        return
    seen_to = {ad.species for ad in outlook.own_ads} | {lot.species for lot in outlook.notices}
    seen_to.update(outlook.leading)
    singles = [each for each in estate.placed if each.species not in seen_to]
    for animal in sorted(singles, key=lambda each: -outlook.worth(each.species)):
        if not _lacks_a_mate(outlook, animal) or not _has_room_for_a_mate(outlook, animal):
            continue
        # No resales: buying at auction to fill a bot's ad would be a sure profit.
        want = ads.Want(animal.species, first_hand=True, mate_id=animal.id)
        prices = ads.prices_for(outlook.references, want)
        price = _offer(outlook, animal.species, prices)
        if prices.least <= price <= estate.zoo.coins * habits.purse_share:
            yield Move(MoveKind.POST_AD, (want, price))


def _lacks_a_mate(outlook: Outlook, animal: AnimalState) -> bool:
    """None that is free would suit it, on the ground or on its way there."""
    estate = outlook.estate
    return estate.pair_of(animal) is None and all(
        estate.pair_of(other) or breeding.blood_mismatch(outlook.content, animal, other)
        for other in outlook.herd_of(animal.species)
        if other is not animal
    )


def _has_room_for_a_mate(outlook: Outlook, animal: AnimalState) -> bool:
    """In its herd, or in the place of another that cannot breed either."""
    species, herd = outlook.species(animal.species), outlook.herd_of(animal.species)
    if outlook.has_outgrown(species.key) or not wishes.can_keep(outlook, species):
        return False
    barren = sum(keeping.needs_new_blood(outlook, each) for each in herd)
    if len(herd) >= outlook.herd_size(species.key) and barren < 2:
        return False
    return bool(grounds.room_for(outlook, species, hunts=species.predator))


def _offer(outlook: Outlook, species: str, prices: ads.Prices) -> int:
    """Under any lab's price, or filling it from a lab would be a sure profit."""
    price = round_down(prices.reference * outlook.content.one(AdHabits).offer_factor)
    under_labs = outlook.content.derived(trading.cheapest_at_labs).get(species, price)
    return min(price, under_labs, prices.most)
