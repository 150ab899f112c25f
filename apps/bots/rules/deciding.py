from collections.abc import Iterator

from apps.bots.rules import (
    advertising,
    investing,
    keeping,
    provisioning,
    screening,
    supplying,
    trading,
)
from apps.bots.rules.moves import Move
from apps.bots.rules.outlook import Outlook
from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules.state import Estate
from apps.zoo.rules.tuning import StartTuning


def moves(outlook: Outlook) -> Iterator[Move]:
    """Best first. A bot makes one, then looks again."""
    # Before the chores, which would sell a spare animal elsewhere.
    yield from supplying.fills(outlook)
    yield from advertising.cancellations(outlook)
    yield from provisioning.purchases(outlook)
    yield from keeping.chores(outlook)
    yield from trading.bids(outlook)
    yield from growth(outlook)
    yield from screening.of_the_herds(outlook)


def growth(outlook: Outlook) -> Iterator[Move]:
    yield from supplying.preparations(outlook)
    yield from supplying.errands(outlook)
    yield from investing.investments(outlook)
    yield from advertising.postings(outlook)


def is_ruined(estate: Estate, content: Catalogue) -> bool:
    """As poor as a player who may turn to the shelter."""
    return not estate.animals and estate.zoo.coins < content.one(StartTuning).shelter_below_coins
