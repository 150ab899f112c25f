"""Lots, in memory and in a stored world. A rabbit's reference is 50, and labs pay 25 for it."""

from apps.game.operations.auctions import expire_auctions
from apps.trade.models import Delivery, Lot
from apps.trade.operations.deliveries import deliver
from apps.trade.operations.selling import list_animal
from apps.trade.rules import bidding, lots, settling
from apps.trade.rules.lots import Terms
from apps.trade.rules.trucks import Road
from apps.world.models import World
from apps.world.queries import current_tick
from apps.world.rules.geometry import Spot
from apps.zoo.models import Animal, JournalEntry, Zoo
from apps.zoo.operations.actions import grant
from tests.support.game import give_animal
from tests.support.sandbox import Sandbox

ROAD = Road(1, Spot(300, 0), Spot(0, 0))


class Auction:
    """A rabbit listed at tick 0, and two bidders. Each zoo has 1,000."""

    def __init__(self, terms=None, **changes):
        self.boxes = self.seller, self.ann, self.bob = [Sandbox(1000, **changes) for _ in range(3)]
        for number, box in enumerate(self.boxes, start=1):
            box.zoo.id = number
        self.content = self.seller.content
        self.parties = {box.zoo.id: box.estate for box in self.boxes}
        self.animal = self.seller.put("rabbit", 1, 2)
        self.lot = self.seller.act(lots.plan_listing, self.animal.id, terms or Terms(40), 50, 0)

    def bid(self, box, amount, tick=0):
        return box.ask(bidding.plan_bid, self.lot, ROAD, amount, tick).apply(self.parties)

    def refused_bid(self, box, amount, tick=0):
        return box.refusal(bidding.plan_bid, self.lot, ROAD, amount, tick)

    def expire(self, tick):
        """The lot's status afterwards."""
        if settling.expire(self.parties, self.content, self.lot, tick):
            settling.sell(self.parties, self.content, self.lot, ROAD)
        return self.lot.status

    @property
    def purses(self):
        return [box.zoo.coins for box in self.boxes]


def put_up(zoo, opening_price=40, species="rabbit", **terms):
    return list_animal(zoo.pk, give_animal(zoo, species).id, Terms(opening_price, **terms))


def make_a_trader(zoo, coins=1_000_000):
    """Rich without takings, with every species unlocked and sale slots to spare."""
    grant(zoo.pk, coins=coins)
    Zoo.objects.filter(pk=zoo.pk).update(unlocked_level=7, sale_slots=12)


def skip_to(tick):
    """Move the world's clock alone: no zoo earns or ages."""
    World.objects.update(tick=tick)


def expire_at(tick):
    skip_to(tick)
    expire_auctions()


def bring_home(animal_id):
    """At once, and ready to leave reception."""
    deliver([Delivery.objects.get(animal=animal_id).pk], current_tick())
    Animal.objects.filter(pk=animal_id, state="reception").update(ready=True)


def stored(lot):
    return Lot.objects.get(pk=lot.id)


def purses(*zoos):
    return [Zoo.objects.get(pk=zoo.pk).coins for zoo in zoos]


def lines(code):
    """The zoos whose journals have that line, once for each."""
    return sorted(JournalEntry.objects.filter(code=code).values_list("zoo", flat=True))
