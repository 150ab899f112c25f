"""Labs. Their shelves follow from a secret and the date, so renewing them writes nothing."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.core.rules.numbers import round_down, round_up
from apps.core.rules.randomness import draw, seeded
from apps.core.rules.refusals import Refusal
from apps.genetics.rules import coats, heredity
from apps.trade.rules import trucks
from apps.trade.rules.content import LabKind, LabOffer, TradeTuning
from apps.trade.rules.messages import TradeEvent, TradeReason, TradeRefusal
from apps.zoo.rules import facilities, lodging, purse
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.state import AnimalState, Estate, Source, Whereabouts


@dataclass(frozen=True)
class Shelf:
    """A lab as one zoo finds it. `bought` holds the keys of the rare offers that it has had."""

    site_id: int
    name: str
    kind: LabKind
    road: trucks.Road
    offers: list[LabOffer]
    bought: Collection[str]
    renewed_at: int
    _trips: dict[tuple[int, int], trucks.Trip] = field(
        default_factory=dict, init=False, compare=False
    )

    @property
    def km(self) -> float:
        return self.road.km

    @property
    def still_on_offer(self) -> list[LabOffer]:
        return [offer for offer in self.offers if offer.key not in self.bought]

    def trip(self, estate: Estate, content: Catalogue, tick: int) -> trucks.Trip:
        """A long road is slow to work out, and the same for every offer."""
        key = facilities.highest_level(estate, Kind.TRUCK), tick
        if key not in self._trips:
            self._trips[key] = trucks.trip(estate, content, self.road, tick)
        return self._trips[key]


def next_renewal(content: Catalogue, tick: int) -> int:
    every = content.one(TradeTuning).lab_renewal_ticks
    return (tick // every + 1) * every


def offer_table(content: Catalogue, kind: str) -> list[LabOffer]:
    return [
        offer
        for offer in content.offered(LabOffer)
        if offer.lab == kind and not content.get(Species, offer.species).retired
    ]


def offers_at(content: Catalogue, kind: LabKind, secret: str, tick: int) -> list[LabOffer]:
    return list(_offers_until(content, kind.key, secret, next_renewal(content, tick)))


@cached_in_catalogue(maxsize=4096)
def _offers_until(content: Catalogue, key: str, secret: str, renewal: int) -> list[LabOffer]:
    kind, table = content.get(LabKind, key), offer_table(content, key)
    rng = seeded(secret, "offers", renewal)
    rare = draw(rng, (o for o in table if not o.always), kind.rare_offers, lambda o: o.weight)
    chosen = [offer for offer in table if offer.always] + rare
    return sorted(chosen, key=lambda offer: (asking_price(content, offer), offer.key))


def asking_price(content: Catalogue, offer: LabOffer) -> int:
    return round_up(content.get(Species, offer.species).price * offer.price_factor)


def floor_price(content: Catalogue, species: str) -> int:
    return round_down(
        content.get(Species, species).price * content.one(TradeTuning).lab_buying_share
    )


@dataclass(frozen=True)
class Purchase:
    content: Catalogue
    shelf: Shelf
    offer: LabOffer
    price: int
    work_out_trip: Callable[[], trucks.Trip]
    toll: int = 0
    fare: int = 0

    @property
    def trip(self) -> trucks.Trip:
        return self.work_out_trip()

    @property
    def total(self) -> int:
        return self.price + self.toll + self.fare

    def apply(self, estate: Estate) -> AnimalState:
        purse.pay(estate, self.price, TradeReason.LAB_PURCHASE, species=self.offer.species)
        purse.pay(estate, self.toll, TradeReason.TOLL)
        purse.pay(estate, self.fare, TradeReason.FLIGHT)
        regional = coats.regional_coats(self.content, self.offer.species, self.shelf.road.start)
        animal = lodging.add_animal(
            estate,
            self.content,
            self.offer.species,
            Source.LAB,
            Whereabouts.TRANSIT,
            heredity.of_a_lab(self.content, regional, lodging.dice_for_genes(estate)),
            baby=self.offer.baby,
            carried_score=self.shelf.kind.reproduction_score * self.trip.score_kept,
        )
        estate.record(
            TradeEvent.BOUGHT_FROM_LAB, site=self.shelf.name, coins=self.price, **animal.named
        )
        if not self.trip.ticks:
            trucks.arrive(estate, self.content, animal)
        return animal


def quote(
    estate: Estate, content: Catalogue, shelf: Shelf, offer: LabOffer, tick: int, by_air: bool
) -> Purchase:
    """The price and the trip, whether or not the zoo can buy."""
    price = asking_price(content, offer)
    if by_air:
        fare = trucks.flight_fare(estate, content)
        return Purchase(content, shelf, offer, price, partial(trucks.Trip, ticks=0), fare=fare)
    trip = partial(shelf.trip, estate, content, tick)
    return Purchase(content, shelf, offer, price, trip, trucks.toll(content, shelf.road, price))


def plan_purchase(
    estate: Estate,
    content: Catalogue,
    shelf: Shelf,
    offer_key: str,
    tick: int,
    by_air: bool = False,
) -> Purchase:
    offer = next((offer for offer in shelf.offers if offer.key == offer_key), None)
    if offer is None:
        raise Refusal(TradeRefusal.OFFER_GONE)
    if offer.key in shelf.bought:
        raise Refusal(TradeRefusal.ALREADY_BOUGHT)
    require_unlocked(estate, content, offer.species)
    purchase = quote(estate, content, shelf, offer, tick, by_air)
    purse.require_coins(estate, purchase.total)
    trucks.require_idle_truck(estate, content)
    return purchase


def require_unlocked(estate: Estate, content: Catalogue, species: str) -> None:
    if (level := content.get(Species, species).level) > estate.zoo.unlocked_level:
        raise Refusal(TradeRefusal.SPECIES_LOCKED, level=level)


@dataclass(frozen=True)
class Sale:
    animal: AnimalState
    price: int
    event: TradeEvent

    def apply(self, estate: Estate) -> int:
        self.animal.carried_score = estate.zoo.reproduction_score
        lodging.send(estate, self.animal, Whereabouts.SOLD)
        purse.receive(estate, self.price, TradeReason.LAB_SALE, species=self.animal.species)
        estate.zoo.sales_total += self.price
        estate.record(self.event, coins=self.price, **self.animal.named)
        return self.price


def plan_sale(estate: Estate, content: Catalogue, animal_id: int, by_order: bool = False) -> Sale:
    animal = estate.animal(animal_id)
    lodging.require_unlisted(animal)
    if animal.state in (Whereabouts.WON, Whereabouts.TRANSIT):
        lodging.require_at_hand(estate, content, animal)
    event = TradeEvent.SOLD_BY_ORDER if by_order else TradeEvent.SOLD_TO_LAB
    return Sale(animal, floor_price(content, animal.species), event)
