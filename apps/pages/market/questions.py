"""What the market asks before it binds a player."""

from copy import deepcopy

from django.utils.translation import gettext as _

from apps.core.rules.refusals import NotFound
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.questions import Question
from apps.trade.models import Lot
from apps.trade.queries.gains import closing_prices
from apps.trade.queries.lots import state_of
from apps.trade.queries.search import animal_state, lot_for
from apps.trade.rules import bidding, lots, settling, trucks
from apps.trade.rules.content import AuctionTuning
from apps.wording.formats import money, real_time
from apps.zoo.rules.content import Species
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.state import Whereabouts


def bid(player: PageContext, lot_id: int, amount: int) -> Question:
    lot = lot_for(player.zoo, player.content, lot_id)
    road = _road(player, lot)
    plan = bidding.plan_bid(
        player.estate,
        player.content,
        state_of(lot),
        road,
        amount,
        player.tick,
        player.fair_prices(lot),
    )
    return _binding(player, lot, plan)


def purchase(player: PageContext, lot_id: int) -> Question:
    lot = lot_for(player.zoo, player.content, lot_id)
    road = _road(player, lot)
    plan = bidding.plan_buy_now(
        player.estate, player.content, state_of(lot), road, player.tick, player.fair_prices(lot)
    )
    return _binding(player, lot, plan)


def acceptance(player: PageContext, lot_id: int) -> Question:
    lot = _any_lot(lot_id)
    settling.require_answerable(player.estate, state_of(lot), player.tick)
    assert lot.leader is not None
    fair = closing_prices(player.zoo, lot.leader, lot.reference, player.content, player.tick)
    price = settling.closing_price(state_of(lot), fair)
    fee, name = settling.fee_on(player.content, price), lot.animal.name
    proceeds = _("You receive {net}, after a fee of {fee}. {name} will not come back.")
    said = [proceeds.format(net=money(price - fee), fee=money(fee), name=name)]
    if price != lot.price:
        said.append(_("The limit on gains between players sets this price."))
    return Question(
        _("Sell {name} for {price}?").format(name=name, price=money(price)),
        said,
        _("Yes, sell"),
        _portrait(player, lot),
        grave=False,
        cost=Cost(fee - price),
    )


def refusal(player: PageContext, lot_id: int) -> Question:
    lot = _any_lot(lot_id)
    settling.plan_refusal(player.estate, player.content, state_of(lot), player.tick)
    said = [_("The lot ends and the bid is gone. The animal waits in its sale slot.")]
    if (animal := player.estate.animal(lot.animal_id)).growing and not animal.precious:
        said.append(_("A baby goes back on sale by itself."))
    return Question(
        _("Refuse {price} for {name}?").format(name=lot.animal.name, price=money(lot.price)),
        said,
        _("Yes, refuse"),
        _portrait(player, lot),
        harms=player.foresight.harms_of(
            lambda copy: lots.end_unsold(copy, state_of(lot), lots.Status.REFUSED)
        ),
    )


def withdrawal(player: PageContext, lot_id: int) -> Question | None:
    """Asked of a baby that has no room in the nursery."""
    lot, after = _any_lot(lot_id), deepcopy(player.estate)
    animal = lots.plan_withdrawal(after, player.content, state_of(lot)).apply(after)
    if animal.precious or not (animal.growing and animal.state == Whereabouts.FOR_SALE):
        return None
    said = _(
        "The nursery is full, so {name} stays in its sale slot and goes back on sale within {time}."
    )
    return Question(
        _("Withdraw this lot?"),
        [
            said.format(name=animal.name, time=real_time(1)),
            _("To keep it, first make room in the nursery."),
        ],
        _("Yes, withdraw it"),
        _portrait(player, lot),
        grave=False,
        final=False,
    )


def retraction(player: PageContext, lot_id: int) -> Question:
    lot = _any_lot(lot_id)
    settling.plan_retraction(player.estate, player.content, state_of(lot), player.tick)
    said = _("You get {coins} back. The lot ends, so you cannot bid on it again.")
    return Question(
        _("Give up your bid for {name}?").format(name=lot.animal.name),
        [said.format(coins=money(lot.escrow))],
        _("Yes, give it up"),
        _portrait(player, lot),
        cost=Cost(-lot.escrow),
    )


def _binding(player: PageContext, lot: Lot, plan: bidding.Bid) -> Question:
    if plan.buys:
        title, yes = _("Buy {name} for {price}?"), _("Yes, buy")
        said = [_("You pay {coins}, any toll included.").format(coins=money(plan.escrow))]
    else:
        title, yes = _("Bid up to {price} for {name}?"), _("Yes, bid")
        held = _("While you lead, {coins} is held in escrow, any toll included.")
        bound = _("You cannot take a bid back, unless the seller is silent {time} after the close.")
        wait = real_time(player.content.one(AuctionTuning).retraction_ticks)
        said = [held.format(coins=money(plan.escrow)), bound.format(time=wait)]
    if plan.floor > lot.price and not plan.buys:
        least = _("Because of your limit on gains from players, you would pay at least {coins}.")
        said.append(least.format(coins=money(plan.floor)))
    if (road := _road(player, lot)).from_the_fog:
        trip = trucks.trip(player.estate, player.content, road, player.tick)
        said.append(_("It is far away: the trip takes {time}.").format(time=real_time(trip.ticks)))
    level = player.content.get(Species, lot.species).level
    if beyond_research := level > player.estate.zoo.research_level:
        need = _("It needs a research centre of level {level} to stay alive.")
        said.append(need.format(level=level))
    title = title.format(name=lot.animal.name, price=money(plan.amount))
    return Question(
        title, said, yes, _portrait(player, lot), grave=beyond_research, cost=Cost(plan.escrow)
    )


def _any_lot(lot_id: int) -> Lot:
    """The plan checks who asks."""
    if lot := Lot.objects.select_related("animal").filter(pk=lot_id).first():
        return lot
    raise NotFound


def _road(player: PageContext, lot: Lot) -> trucks.Road:
    return player.road_from(lot.seller.site.spot)


def _portrait(player: PageContext, lot: Lot) -> art.Portrait:
    return art.animal_portrait(player.content, animal_state(lot.animal))
