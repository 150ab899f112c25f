"""What must hold across the trade tables before they are published."""

from collections.abc import Iterator

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import Problem
from apps.core.rules.text import gettext_noop
from apps.trade.rules import labs
from apps.trade.rules.content import AuctionTuning, LabKind, LabOffer, TradeTuning
from apps.zoo.rules.checks import suits_a_new_zoo
from apps.zoo.rules.content import Species
from apps.zoo.rules.tuning import StartTuning


def no_resale_profit(content: Catalogue) -> Iterator[Problem]:
    for offer in content.offered(LabOffer):
        if labs.asking_price(content, offer) <= labs.floor_price(content, offer.species):
            message = gettext_noop("Buying this and selling it straight back must lose money.")
            yield Problem(offer.table, offer.key, "price_factor", message)


def references_stay_above_labs(content: Catalogue) -> Iterator[Problem]:
    """A newborn lists itself at the reference price."""
    auctions = content.one(AuctionTuning)
    if auctions.lowest_factor <= content.one(TradeTuning).lab_buying_share:
        message = gettext_noop("Buying this and selling it straight back must lose money.")
        yield Problem(auctions.table, auctions.key, "lowest_factor", message)


def newcomers_are_served(content: Catalogue) -> Iterator[Problem]:
    start = content.one(StartTuning)
    kinds = [kind for kind in content.offered(LabKind) if kind.weight]
    if not kinds:
        message = gettext_noop("At least one kind of lab must have a weight above 0.")
        yield Problem(LabKind.table, "", "weight", message)
    for kind in kinds:
        if not any(
            offer.always
            and labs.asking_price(content, offer) <= start.coins
            and any(
                suits_a_new_zoo(content, content.get(Species, offer.species), biome)
                for biome in start.biomes
            )
            for offer in labs.offer_table(content, kind.key)
        ):
            message = gettext_noop(
                "It must always offer a level-1 species that a new zoo can afford and keep."
            )
            yield Problem(kind.table, kind.key, "key", message)
