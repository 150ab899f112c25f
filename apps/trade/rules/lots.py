"""A lot, and how an animal comes to be on one or leaves it unsold."""

from dataclasses import dataclass
from enum import StrEnum

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.core.rules.refusals import NotFound, Refusal
from apps.core.rules.text import Message
from apps.genetics.rules import effects
from apps.trade.rules import labs
from apps.trade.rules.content import AuctionTuning
from apps.trade.rules.messages import LotEvent, LotRefusal, PriceName
from apps.zoo.rules import dangers, lodging
from apps.zoo.rules.content import Cause
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts


class Status(StrEnum):
    OPEN = "open"
    DECIDING = "deciding"  # Closed with a bid, which the seller has yet to answer.
    SOLD = "sold"
    UNSOLD = "unsold"
    REFUSED = "refused"
    WITHDRAWN = "withdrawn"


LIVE = (Status.OPEN, Status.DECIDING)


@dataclass(slots=True)
class LotState:
    """Times are on the world's clock. `leader_max`, `escrow` and `reserve` are secret."""

    id: int
    seller_id: int
    animal_id: int
    species: str
    reference: int
    ceiling: int
    opening_price: int
    buy_now: int | None
    reserve: int | None
    opened_at: int
    ends_at: int
    due_at: int
    price: int
    status: str = Status.OPEN
    bid_count: int = 0
    leader_id: int | None = None
    leader_max: int = 0
    escrow: int = 0

    def takes_bids(self, tick: int) -> bool:
        """A lot is closed from its last tick, whether or not expiry has got to it."""
        return self.status == Status.OPEN and tick < self.ends_at

    def awaits_answer(self, tick: int) -> bool:
        return self.status in LIVE and self.leader_id is not None and not self.takes_bids(tick)

    @property
    def meets_reserve(self) -> bool:
        return (
            self.leader_id is not None and self.reserve is not None and self.price >= self.reserve
        )


@dataclass(frozen=True, slots=True)
class Terms:
    """With no `ticks`, the shortest length. At or above `reserve`, the lot accepts by itself."""

    opening_price: int
    ticks: int | None = None
    buy_now: int | None = None
    reserve: int | None = None


def least_price(content: Catalogue, species: str) -> int:
    """Above what a lab pays, or the buyer would have a sure profit."""
    return labs.floor_price(content, species) + 1


def ceiling_for(content: Catalogue, reference: int) -> int:
    return round_down(reference * content.one(AuctionTuning).price_cap)


def require_price(name: Message, price: int, least: int, most: int) -> None:
    if type(price) is not int or not least <= price <= most:
        raise Refusal(LotRefusal.BAD_PRICE, price=name, least_coins=least, most_coins=most)


@dataclass(frozen=True)
class Listing:
    animal: AnimalState
    lot: LotState

    def apply(self, estate: Estate) -> LotState:
        if self.animal.state != Whereabouts.FOR_SALE:
            lodging.send(estate, self.animal, Whereabouts.FOR_SALE)
        self.animal.listed = True
        return self.lot


def plan_listing(
    estate: Estate, content: Catalogue, animal_id: int, terms: Terms, reference: int, tick: int
) -> Listing:
    """An animal that is at hand, or one left in its slot by a failed sale."""
    animal, lengths = estate.animal(animal_id), content.one(AuctionTuning).ticks_on_offer
    lodging.require_unlisted(animal)
    if animal.state != Whereabouts.FOR_SALE:
        lodging.require_at_hand(estate, content, animal)
        if not lodging.free_sale_slots(estate):
            raise Refusal(LotRefusal.NO_SALE_SLOT)
    ticks = lengths[0] if terms.ticks is None else terms.ticks
    if type(ticks) is not int or ticks not in lengths:
        raise Refusal(LotRefusal.BAD_LENGTH, lengths=", ".join(map(str, lengths)))
    if (ticks := _before_deadline(estate, animal, ticks)) <= 0:
        raise Refusal(LotRefusal.OUT_OF_TIME, **animal.named)
    ceiling = ceiling_for(content, reference)
    least = least_price(content, animal.species)
    require_price(PriceName.OPENING, terms.opening_price, least, ceiling)
    if terms.buy_now is not None:
        require_price(PriceName.BUY_NOW, terms.buy_now, terms.opening_price, ceiling)
    if terms.reserve is not None:
        require_price(
            PriceName.RESERVE, terms.reserve, terms.opening_price, terms.buy_now or ceiling
        )
    return _listing(content, animal, terms, reference, tick, ticks)


def plan_newborn(
    estate: Estate,
    content: Catalogue,
    animal: AnimalState,
    reference: int,
    reserve: int | None,
    tick: int,
    gain: int | None = None,
) -> Listing | None:
    """The lot that a baby in a sale slot opens by itself, or None once its time is up.

    `reserve` is the zoo's for a common, average baby: this one's coat and stars multiply it.
    `gain` is the most that its seller may still gain from players, whose bids it must not shut out.
    """
    ticks = _before_deadline(estate, animal, content.one(AuctionTuning).newborn_ticks)
    if ticks <= 0:
        return None
    reserve = reserve and round(reserve * effects.price(content, animal.coat, animal.stars))
    price = newborn_price(content, animal.species, reference, reserve, gain)
    return _listing(content, animal, Terms(price, reserve=price), reference, tick, ticks)


def newborn_price(
    content: Catalogue, species: str, reference: int, reserve: int | None, gain: int | None = None
) -> int:
    """The reserve, kept within the prices allowed today."""
    price = min(reserve or reference, ceiling_for(content, reference))
    if gain is not None:
        price = min(price, reference + gain)
    return max(price, least_price(content, species))


def give_up_on(estate: Estate, content: Catalogue, baby: AnimalState) -> None:
    if estate.zoo.sells_unsold_babies:
        labs.plan_sale(estate, content, baby.id, by_order=True).apply(estate)
    else:
        dangers.kill(estate, baby, Cause.BABY_UNSOLD)


def reprieve_babies(estate: Estate, ticks: int) -> None:
    for animal in estate.animals:
        reprieve(estate, animal, ticks)


def reprieve(estate: Estate, animal: AnimalState, ticks: int) -> None:
    """Put back the deadline of a baby for sale, by no more than it has waited."""
    if danger := animal.dangers.get(Cause.BABY_UNSOLD):
        began, ends = danger
        lost = min(ticks, max(0, estate.zoo.clock - began))
        animal.dangers = {**animal.dangers, Cause.BABY_UNSOLD: [began, ends + lost]}


def end_unsold(seller: Estate, lot: LotState, status: Status) -> AnimalState:
    """The animal stays in its slot. Whoever calls has released the escrow."""
    animal = seller.animal(lot.animal_id)
    lot.status, animal.listed = status, False
    # A newborn lists itself again, and would fill the journal.
    if status == Status.UNSOLD and not animal.growing:
        seller.record(LotEvent.LOT_UNSOLD, lot=lot.id, **animal.named)
    return animal


@dataclass(frozen=True)
class Withdrawal:
    content: Catalogue
    lot: LotState

    def apply(self, estate: Estate) -> AnimalState:
        """It goes back to the nursery or the reception, if there is room."""
        animal = end_unsold(estate, self.lot, Status.WITHDRAWN)
        if lodging.free_places(estate, self.content, lodging.lodge_for(animal)):
            lodging.TakeBack(animal).apply(estate)
        return animal


def plan_withdrawal(estate: Estate, content: Catalogue, lot: LotState) -> Withdrawal:
    require_seller(estate, lot)
    if lot.status not in LIVE:
        raise Refusal(LotRefusal.LOT_CLOSED)
    if lot.leader_id is not None:
        raise Refusal(LotRefusal.BID_STANDS)
    return Withdrawal(content, lot)


def require_seller(estate: Estate, lot: LotState) -> None:
    if lot.seller_id != estate.zoo.id:
        raise NotFound


def _before_deadline(estate: Estate, animal: AnimalState, ticks: int) -> int:
    """No lot outlasts the time that an unsold baby has left."""
    deadline = dangers.deadline(estate.zoo, animal, Cause.BABY_UNSOLD)
    return ticks if deadline is None else min(ticks, deadline - estate.zoo.clock)


def _listing(
    content: Catalogue, animal: AnimalState, terms: Terms, reference: int, tick: int, ticks: int
) -> Listing:
    lot = LotState(
        id=0,
        seller_id=animal.zoo_id,
        animal_id=animal.id,
        species=animal.species,
        reference=reference,
        ceiling=ceiling_for(content, reference),
        opening_price=terms.opening_price,
        buy_now=terms.buy_now,
        reserve=terms.reserve,
        opened_at=tick,
        ends_at=tick + ticks,
        due_at=tick + ticks,
        price=terms.opening_price,
    )
    return Listing(animal, lot)
