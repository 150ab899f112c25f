"""A seller's side of the market."""

from collections.abc import Iterator, Sequence

from apps.core.rules.refusals import Refusal
from apps.core.tracking import Tracker
from apps.notifications.operations.sending import actor_answers
from apps.trade.models import Lot, NewbornReserve
from apps.trade.models.auctions import IS_LIVE
from apps.trade.operations.freeze import require_open_market
from apps.trade.operations.lot_store import editing_lot, open_lot
from apps.trade.operations.settlement import complete_sale
from apps.trade.queries.gains import gains_of
from apps.trade.queries.lots import newborn_reserves
from apps.trade.queries.prices import references
from apps.trade.rules import labs, lots, settling
from apps.trade.rules.lots import LotState, Terms
from apps.trade.rules.messages import LotEvent, LotRefusal, PriceName
from apps.trade.rules.prices import References
from apps.zoo.operations.store import Editing, acting, editing
from apps.zoo.rules import bloodlines, lodging
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts


def list_animal(zoo_id: int, animal_id: int, terms: Terms) -> LotState:
    require_open_market()
    with acting(zoo_id) as (estate, edit):
        animal = estate.animal(animal_id)
        reference = references(edit.content).of_animal(animal)
        plan = lots.plan_listing(estate, edit.content, animal_id, terms, reference, edit.tick)
        estate.record(LotEvent.LOT_OPENED, coins=terms.opening_price, **animal.named)
        return open_lot(plan.apply(estate))


def withdraw_lot(zoo_id: int, lot_id: int) -> AnimalState:
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        estate = edit.estates[zoo_id]
        return lots.plan_withdrawal(estate, edit.content, lot).apply(estate)


def accept_bid(zoo_id: int, lot_id: int) -> LotState:
    require_open_market()
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        settling.require_answerable(edit.estates[zoo_id], lot, edit.tick)
        complete_sale(edit, lot, or_refuse=True)
        actor_answers(LotEvent.ANSWER_AWAITED, params__lot=lot.id)
        return lot


def refuse_bid(zoo_id: int, lot_id: int) -> LotState:
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        settling.plan_refusal(edit.estates[zoo_id], edit.content, lot, edit.tick).apply(
            edit.estates
        )
        actor_answers(LotEvent.ANSWER_AWAITED, params__lot=lot.id)
        return lot


def take_back(zoo_id: int, animal_id: int) -> AnimalState:
    """From a sale slot to the nursery or the reception. A lot with no bid is withdrawn."""
    with acting(zoo_id) as (estate, edit):
        _unlist(estate, edit, animal_id)
        return lodging.plan_take_back(estate, edit.content, animal_id).apply(estate)


def sell_to_lab(zoo_id: int, animal_id: int) -> int:
    """Returns the price. A lot with no bid is withdrawn."""
    with acting(zoo_id) as (estate, edit):
        _unlist(estate, edit, animal_id)
        return labs.plan_sale(estate, edit.content, animal_id).apply(estate)


def set_favourite(zoo_id: int, animal_id: int, favourite: bool) -> AnimalState:
    """A newborn's lot would sell it by itself, so a new favourite's is withdrawn."""
    with acting(zoo_id) as (estate, edit):
        plan = bloodlines.plan_favourite(estate, edit.content, animal_id, favourite)
        animal = plan.animal
        if favourite and not animal.favourite and animal.growing and animal.listed:
            if Lot.objects.filter(IS_LIVE, animal=animal_id, leader__isnull=False).exists():
                raise Refusal(LotRefusal.TOO_LATE_TO_KEEP, **animal.named)
            _unlist(estate, edit, animal_id)
        return plan.apply(estate)


def withdraw_lots(estate: Estate, edit: Editing, **which: int) -> None:
    """Under the seller's lock. The animals stay in their slots; a standing bid refuses it all."""
    tracker = Tracker(Lot, LotState)
    live = tracker.load(Lot.objects.filter(IS_LIVE, seller_id=estate.zoo.id, **which))
    for lot in live:
        lots.plan_withdrawal(estate, edit.content, lot)
        lots.end_unsold(estate, lot, lots.Status.WITHDRAWN)
    tracker.write(live)


def set_newborn_reserve(zoo_id: int, species: str, price: int | None) -> None:
    """None goes back to the reference price. It counts from the next lot."""
    with acting(zoo_id) as (_, edit):
        if species not in edit.content.table(Species):
            raise Refusal(LotRefusal.UNKNOWN_SPECIES)
        if price is None:
            NewbornReserve.objects.filter(zoo_id=zoo_id, species=species).delete()
            return
        ceiling = lots.ceiling_for(edit.content, references(edit.content).of(species))
        lots.require_price(
            PriceName.RESERVE, price, lots.least_price(edit.content, species), ceiling
        )
        NewbornReserve.objects.update_or_create(
            zoo_id=zoo_id, species=species, defaults={"price": price}
        )


def list_newborns(zoo_ids: Sequence[int], tick: int) -> None:
    with editing(*zoo_ids, tick=tick, pedigrees=False) as edit:
        prices = references(edit.content)
        asking = set(NewbornReserve.objects.filter(zoo__in=zoo_ids).values_list("zoo", flat=True))
        opened = [
            lot
            for zoo_id, estate in edit.estates.items()
            for lot in _newborn_lots(estate, prices, tick, has_reserves=zoo_id in asking)
        ]
        Tracker(Lot, LotState).write(opened)


def _newborn_lots(
    estate: Estate, prices: References, tick: int, has_reserves: bool
) -> Iterator[LotState]:
    content = prices.content
    reserves = newborn_reserves(estate.zoo.id) if has_reserves else {}
    gain = gains_of(estate.zoo.id, content, tick).left if has_reserves else None
    for baby in estate.animals_in(Whereabouts.FOR_SALE):
        if baby.growing and not (baby.listed or baby.precious):
            reference, reserve = prices.of_animal(baby), reserves.get(baby.species)
            if plan := lots.plan_newborn(estate, content, baby, reference, reserve, tick, gain):
                yield plan.apply(estate)
            else:
                lots.give_up_on(estate, content, baby)


def _unlist(estate: Estate, edit: Editing, animal_id: int) -> None:
    if estate.animal(animal_id).listed:
        withdraw_lots(estate, edit, animal_id=animal_id)
