from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers.labs import Bought, Lab, Purchase
from apps.trade.operations.labs import buy_offer
from apps.trade.queries.labs import shelves_in_view
from apps.trade.rules.labs import Shelf


class ListLabs(Reading):
    """The labs in view and their offers, nearest first."""

    gives = Lab
    many = True

    def read(self, player: PlayerContext) -> list[Shelf]:
        return shelves_in_view(player.zoo, player.content, player.world)


class BuyFromLab(Action):
    """Buy an offer, and send an idle truck for it, or have it flown in."""

    operation = buy_offer
    takes = Purchase
    gives = Bought
