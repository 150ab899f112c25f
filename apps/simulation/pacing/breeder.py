"""What the scripted player does for its bloodlines, beyond a bot's selection."""

from collections import Counter
from collections.abc import Iterator

from apps.bots.rules import advertising, wishes
from apps.bots.rules.merits import has_rare_blood
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.trade.rules import ads
from apps.trade.rules.ad_content import AdTuning
from apps.zoo.rules import lodging, studbook
from apps.zoo.rules.bloodlines import price_of_a_test
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import LODGED, Source

# It leaves trucks for other purchases.
MOST_ON_TRIAL = 3


def coats_in_hand(outlook: Outlook) -> set[str]:
    """The species that it goes on breeding though outgrown: those that may give a new coat."""
    bred = {species for species, _ in studbook.rare_coats_bred(outlook.estate)}
    least = 2 if bred else 1
    return {key for key, count in _carriers(outlook).items() if count >= least and key not in bred}


def hunt_for_carriers(outlook: Outlook) -> Iterator[Move]:
    """Until it has bred a rare coat: buy a common species, test each, and keep two carriers."""
    estate, content = outlook.estate, outlook.content
    if studbook.rare_coats_bred(estate):
        return
    bought = [e for e in outlook.kept if e.source == Source.LAB and outlook.has_outgrown(e.species)]
    for animal in bought:
        if not animal.tested and price_of_a_test(content, animal.species) <= estate.zoo.research:
            yield Move(MoveKind.TEST_GENES, (animal.id,))
        elif animal.tested and animal.state in LODGED and not has_rare_blood(animal):
            yield Move(MoveKind.SELL_TO_LAB, (animal.id,))
    stocked = {
        offer.species: (shelf.site_id, offer.key)
        for shelf in reversed(outlook.shelves)
        for offer in shelf.offers
        if offer.always and not offer.baby and outlook.has_outgrown(offer.species)
    }
    on_trial = sum(not each.footprint for each in bought)
    if stocked and on_trial < MOST_ON_TRIAL and lodging.idle_trucks(estate, content):
        carriers = _carriers(outlook)
        key = max(sorted(stocked), key=lambda key: carriers[key])
        if carriers[key] < 2 and price_of_a_test(content, key) <= estate.zoo.research:
            yield Move(MoveKind.BUY_OFFER, stocked[key])


def _carriers(outlook: Outlook) -> Counter[str]:
    """Of its own young it counts one for each species, as they cannot pair with each other."""
    rare = {(each.species, each.origin) for each in outlook.kept if has_rare_blood(each)}
    return Counter(species for species, _ in rare)


def wanted_ads(outlook: Outlook) -> Iterator[Move]:
    """For the mates that it lacks, then for species of its level: it sees few of labs' offers."""
    mates = {ad.id for ad in outlook.own_ads if ad.mate_id}
    yield from (move for move in advertising.cancellations(outlook) if move.args[0] in mates)
    yield from advertising.postings(outlook)
    if len(outlook.own_ads) >= outlook.content.one(AdTuning).most_ads:
        return
    zoo, asked = outlook.estate.zoo, {ad.species for ad in outlook.own_ads}
    for species in outlook.content.offered(Species):
        if species.level == zoo.research_level and species.key not in asked:
            want = ads.Want(species.key)
            price = ads.prices_for(outlook.references, want).suggested
            if price <= zoo.coins * outlook.tuning.pocket_money and wishes.wish_for(
                outlook, species, hunts=species.predator
            ):
                yield Move(MoveKind.POST_AD, (want, price))
