"""What a player does in the market."""

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.pages.decorators import Done, action
from apps.pages.forms import SwitchForm
from apps.pages.market import questions
from apps.pages.market.forms import BidForm, ListingForm, ReserveForm
from apps.trade.operations import buying, selling
from apps.trade.rules.lots import LotState, Status, Terms
from apps.wording.formats import money
from apps.zoo.operations import actions
from apps.zoo.rules.state import Whereabouts


@action(ListingForm)
def open_lot(
    zoo_id: int,
    animal_id: int,
    opening_price: int,
    ticks: int,
    buy_now: int | None,
    reserve: int | None,
) -> Done:
    lot = selling.list_animal(zoo_id, animal_id, Terms(opening_price, ticks, buy_now, reserve))
    return Done(_("Your lot is open."), reverse("lot", args=[lot.id]))


@action(BidForm, ask=questions.bid)
def bid(zoo_id: int, lot_id: int, amount: int) -> Done:
    lot = buying.place_bid(zoo_id, lot_id, amount)
    if lot.status == Status.SOLD:
        return _bought(lot)
    words = (
        _("You lead at {price}.")
        if lot.leader_id == zoo_id
        else _("Another zoo's maximum beats yours. The price is now {price}.")
    )
    return Done(words.format(price=money(lot.price)))


@action(ask=questions.purchase)
def buy_now(zoo_id: int, lot_id: int) -> Done:
    return _bought(buying.buy_now(zoo_id, lot_id))


@action(ask=questions.retraction)
def retract(zoo_id: int, lot_id: int) -> Done:
    buying.retract_bid(zoo_id, lot_id)
    return Done(_("You took your bid back, and your money with it."))


@action(ask=questions.withdrawal)
def withdraw(zoo_id: int, lot_id: int) -> Done:
    animal = selling.withdraw_lot(zoo_id, lot_id)
    words = (
        _("{name} will soon be back on sale.")
        if animal.growing and animal.state == Whereabouts.FOR_SALE
        else _("{name} is no longer up for auction.")
    )
    return Done(words.format(name=animal.name))


@action(ask=questions.acceptance)
def accept(zoo_id: int, lot_id: int) -> Done:
    lot = selling.accept_bid(zoo_id, lot_id)
    return Done(_("Sold for {price}.").format(price=money(lot.price)))


@action(ask=questions.refusal)
def refuse(zoo_id: int, lot_id: int) -> Done:
    selling.refuse_bid(zoo_id, lot_id)
    return Done(_("You refused the bid. Take the animal back, or list it again."))


@action()
def buy_slot(zoo_id: int) -> Done:
    actions.buy_sale_slot(zoo_id)
    return Done(_("You have one more sale slot."))


@action(ReserveForm)
def reserve(zoo_id: int, species: str, price: int | None) -> Done:
    selling.set_newborn_reserve(zoo_id, species, price)
    if price is None:
        return Done(_("Their next lots will open at the reference price."))
    return Done(_("Their next lots will open at {price}.").format(price=money(price)))


@action(SwitchForm)
def unsold_order(zoo_id: int, on: bool) -> Done:
    actions.set_unsold_order(zoo_id, on)
    return Done(_("The standing order is on.") if on else _("The standing order is off."))


def _bought(lot: LotState) -> Done:
    return Done(_("It is yours for {price}. Your truck has left.").format(price=money(lot.price)))
