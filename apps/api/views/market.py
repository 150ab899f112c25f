from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers import market
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.genetics.rules.content import COMMON, Coat
from apps.trade.operations.selling import set_newborn_reserve
from apps.trade.queries import prices
from apps.trade.queries.history import History, history_of
from apps.trade.rules import lots
from apps.trade.rules.content import AuctionTuning
from apps.zoo.operations import actions
from apps.zoo.rules.content import Species


class ReadMarket(Reading):
    """Your sale slots, escrow, reserves and standing order, and the rules of auctions."""

    gives = market.Market


class PriceReading(Reading):
    """For one coat and rating: by default, a common animal of three stars."""

    asks = market.CoatAndStars

    def species_in_coat(self, content: Catalogue) -> list[str]:
        if (key := self.asked["coat"]) == COMMON:
            return list(content.table(Species))
        if (coat := content.table(Coat).get(key)) is None:
            raise NotFound
        return [species for species in content.table(Species) if coat.fits(species)]


class ListPrices(PriceReading):
    """The reference price and the prices allowed on a lot, for each species that has the coat."""

    gives = market.PriceRange
    many = True

    def read(self, player: PlayerContext) -> list[dict[str, Any]]:
        content, references = player.content, prices.references(player.content)
        return [
            {
                "species": key,
                "reference": (reference := references.of(key, **self.asked)),
                "least": lots.least_price(content, key),
                "ceiling": lots.ceiling_for(content, reference),
            }
            for key in self.species_in_coat(content)
        ]


class ReadPriceHistory(PriceReading):
    """A species' past reference prices and sales, in one coat and rating."""

    gives = market.PriceHistory

    def read(self, player: PlayerContext) -> dict[str, Any]:
        content, species = player.content, self.kwargs["species"]
        if species not in self.species_in_coat(content):
            raise NotFound
        since = player.world.tick - content.one(AuctionTuning).history_ticks
        series = {
            "references": prices.reference_history(content, species, since, **self.asked),
            "sales": prices.recent_prices(species, since, **self.asked),
        }
        return {
            name: [{"tick": tick, "price": price} for tick, price in points]
            for name, points in series.items()
        }


class ReadHistory(Reading):
    """An animal's origin, parents and owners."""

    gives = market.History

    def read(self, player: PlayerContext) -> History:
        return history_of(player.zoo, player.content, self.kwargs["animal_id"])


class BuySaleSlot(Action):
    """Buy one more sale slot."""

    operation = actions.buy_sale_slot
    gives = market.SaleSlots


class SetNewbornReserve(Action):
    """Set what the lots of your newborns of one species ask."""

    operation = set_newborn_reserve
    takes = market.Reserve
