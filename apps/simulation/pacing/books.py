"""The world's accounts, read as a run goes, because old records are pruned."""

from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median

from django.db.models import QuerySet, Sum

from apps.cities.rules.messages import CityReason
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.expeditions.rules.messages import ExpeditionReason
from apps.genetics.rules import effects
from apps.objectives.rules.messages import ObjectiveReason
from apps.shops.rules.messages import ShopReason
from apps.trade.models import Sale
from apps.trade.queries.prices import references
from apps.trade.rules import labs
from apps.trade.rules.content import AuctionTuning
from apps.zoo.models import Animal, LedgerLine
from apps.zoo.rules import construction, facilities, land
from apps.zoo.rules.content import TOP_LEVEL, Kind, Species, building_level
from apps.zoo.rules.messages import ZooReason
from apps.zoo.rules.state import (
    BORN_IN,
    BuildingState,
    CellState,
    Currency,
    Estate,
    Source,
    Whereabouts,
)
from apps.zoo.rules.tuning import LandTuning

_TAKINGS = ZooReason.TICKETS, ZooReason.GIFT_SHOPS, ZooReason.PARKING
_OTHER_INCOME = *_TAKINGS, ExpeditionReason.BOUNTY, ShopReason.SHOP_SALE, ObjectiveReason.OBJECTIVE
_COSTS = ZooReason.FOOD, CityReason.FOOD_MARKET, ZooReason.UPKEEP


class Books:
    """`prices` are the least and the most seen, as multiples of a like animal's base price."""

    def __init__(self, content: Catalogue) -> None:
        self.content = content
        self.money: dict[int, Counter[str]] = defaultdict(Counter)
        self.from_young = Counter[int]()
        self.prices = (1.0, 1.0)
        self.sales = 0
        self._read_until = 0
        self._sold_to_labs: set[int] = set()

    def catch_up(self, tick: int) -> None:
        """Up to the tick before this one, which may still get lines."""
        period = {"tick__gte": self._read_until, "tick__lt": tick}
        self._read_until = tick
        lines = LedgerLine.objects.filter(currency=Currency.COINS, **period).order_by()
        for zoo_id, code, amount in lines.values_list("zoo", "code").annotate(Sum("amount")):
            self.money[zoo_id][code] += amount
        sales = Sale.objects.filter(**period)
        self._note_young_sold(sales)
        rows = sales.values_list("species", "price", "animal__coat", "animal__stars")
        paid = [
            (key, price / effects.price(self.content, coat, stars))
            for key, price, coat, stars in rows
        ]
        self.sales += len(paid)
        market = references(self.content)
        quoted = [(key, market.of(key)) for key in self.content.table(Species)]
        ratios = [price / self.content.get(Species, key).price for key, price in paid + quoted]
        self.prices = (min(*self.prices, *ratios), max(*self.prices, *ratios))

    def income(self, zoo_id: int) -> int:
        """Selling an animal that it bought is not income: it only gets some of the price back."""
        return self.from_young[zoo_id] + sum(
            self.money[zoo_id][each.name] for each in _OTHER_INCOME
        )

    def totals(self, zoo_id: int) -> dict[str, int]:
        """`costs` are food and upkeep."""
        money = self.money[zoo_id]
        return {
            "income": self.income(zoo_id),
            "takings": sum(money[each.name] for each in _TAKINGS),
            "from_young": self.from_young[zoo_id],
            "costs": -sum(money[each.name] for each in _COSTS),
        }

    def trade_share(self, zoo_id: int) -> float:
        return self.from_young[zoo_id] / max(1, self.income(zoo_id))

    def _note_young_sold(self, sales: QuerySet[Sale]) -> None:
        kept = 1 - self.content.one(AuctionTuning).seller_fee
        rows = sales.values_list("seller", "seller__serial", "animal__origin", "price")
        for seller_id, serial, origin, price in rows:
            if origin == f"{BORN_IN}{serial}":
                self.from_young[seller_id] += round_down(price * kept)
        to_labs = Animal.objects.filter(state=Whereabouts.SOLD, source=Source.BORN)
        for animal_id, zoo_id, species in to_labs.values_list("pk", "zoo", "species"):
            if animal_id not in self._sold_to_labs:
                self._sold_to_labs.add(animal_id)
                self.from_young[zoo_id] += labs.floor_price(self.content, species)


def left_to_buy(estate: Estate, content: Catalogue) -> int:
    """The price of seven units of each building, and of all the land, less what it has."""
    grown = Estate(estate.zoo, dict(estate.cells), list(estate.buildings))
    total = 0
    for kind in Kind:
        while facilities.units(grown, kind) < TOP_LEVEL:
            total += construction.unit_price(grown, content, kind)
            grown.buildings.append(BuildingState(0, 0, kind, 0, 0))
    for extra in range(content.one(LandTuning).most_cells - len(estate.cells)):
        total += land.cell_price(grown, content)
        grown.cells[-1, extra] = CellState(0, 0, -1, extra, "", 0)
    return total


def price_steps(content: Catalogue) -> dict[str, float]:
    """The steepest rise from one level to the next: of the median species, and of research."""
    levels = range(1, TOP_LEVEL + 1)
    herds = ([e.price for e in content.offered(Species) if e.level == level] for level in levels)
    ladders: dict[str, list[float]] = {
        "species": [median(prices) for prices in herds if prices],
        "research": [building_level(content, Kind.RESEARCH, level).price for level in levels],
    }
    return {
        name: max((above / below for below, above in pairwise(prices)), default=1)
        for name, prices in ladders.items()
    }
