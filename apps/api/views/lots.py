from typing import Any

from django.db.models import QuerySet

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, PagedReading, Reading
from apps.api.pagination import Numbered
from apps.api.serializers import lots
from apps.api.serializers.animals import Animal
from apps.trade.models import Lot
from apps.trade.operations import buying, selling
from apps.trade.queries.search import Found, Search, find_lots, lot_for, lots_bid_on, lots_of
from apps.trade.rules.lots import LotState, Terms


class LotReading(PagedReading):
    gives = lots.Lot
    pagination_class = Numbered


class FindLots(LotReading):
    """Other zoos' open lots, in view or of your circle. By default, soonest to close first."""

    asks = lots.LotSearch

    def read(self, player: PlayerContext) -> Found:
        search = Search(**self.asked)
        return find_lots(player.zoo, player.estate, player.content, player.world.tick, search)


class ListOwnLots(LotReading):
    """Your lots, live or ended, newest first."""

    def read(self, player: PlayerContext) -> QuerySet[Lot]:
        return lots_of(player.zoo)


class ListOwnBids(LotReading):
    """The lots that you have bid on: those that you lead, the other live ones, then the rest."""

    def read(self, player: PlayerContext) -> QuerySet[Lot]:
        return lots_bid_on(player.zoo)


class ReadLot(Reading):
    """A lot in view, of your circle or that you have bid on, open or not."""

    gives = lots.LotDetails

    def read(self, player: PlayerContext) -> Lot:
        return lot_for(player.zoo, player.content, self.kwargs["lot_id"])


class OpenLot(Action):
    """Put an animal up for auction, or list an unsold one again."""

    takes = lots.Terms
    gives = lots.LotDetails

    @staticmethod
    def operation(zoo_id: int, animal_id: int, **terms: Any) -> LotState:
        return selling.list_animal(zoo_id, animal_id, Terms(**terms))


class PlaceBid(Action):
    """Bid a secret maximum, held in escrow. A higher one may beat it at once: see you_lead."""

    operation = buying.place_bid
    takes = lots.Maximum
    gives = lots.LotDetails


class BuyNow(Action):
    """Pay the buy-now price, and send an idle truck."""

    operation = buying.buy_now
    gives = lots.LotDetails


class RetractBid(Action):
    """Take your bid back from a seller who does not answer."""

    operation = buying.retract_bid
    gives = lots.LotDetails


class WithdrawLot(Action):
    """Withdraw your lot while no bid stands."""

    operation = selling.withdraw_lot
    gives = Animal


class AcceptBid(Action):
    """Sell your closed lot to its highest bidder."""

    operation = selling.accept_bid
    gives = lots.LotDetails


class RefuseBid(Action):
    """Refuse the bid on your closed lot. The animal stays in its sale slot."""

    operation = selling.refuse_bid
    gives = lots.LotDetails
