"""What a player can do about one lot, as a buyer or as its seller."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.pages.context import Action, PageContext
from apps.pages.market.presenters.cards import awaits_my_answer, time_to_answer
from apps.pages.market.presenters.gains import GainsLimit, gains_limit
from apps.pages.parts import Fact
from apps.trade.models import Lot
from apps.trade.queries.lots import state_of
from apps.trade.queries.search import animal_state
from apps.trade.rules import bidding, lots, settling, trucks
from apps.trade.rules.content import AuctionTuning, TradeTuning
from apps.wording.formats import figure, local, money, percent, real_time
from apps.wording.messages import say
from apps.zoo.rules.content import BuildingKind
from apps.zoo.rules.lodging import free_places, idle_trucks, lodge_for


@dataclass(frozen=True)
class Bidding:
    least: int
    most: int
    bid: Action
    buy: Action | None
    delivery: list[Fact]
    tuning: AuctionTuning
    # Only between players.
    limit: GainsLimit | None
    narrowed: list[str]


@dataclass(frozen=True)
class Answer:
    time_left: str
    accept: Action
    refuse: Action


@dataclass(frozen=True)
class Selling:
    facts: list[Fact]
    answer: Answer | None
    withdraw: Action | None


@dataclass(frozen=True)
class Wait:
    """The player's bid stands on a closed lot."""

    time_left: str
    retract: Action


def bidding_on(player: PageContext, lot: Lot) -> Bidding | None:
    state, content = state_of(lot), player.content
    if lot.seller_id == player.zoo.pk or not state.takes_bids(player.tick):
        return None
    road = player.road_from(lot.seller.site.spot)
    fair, buy = player.fair_prices(lot), None
    least, most = bidding.bid_range(content, state, player.zoo.pk, fair)
    if lot.buy_now is not None:
        buy = player.action(
            reverse("buy_lot", args=[lot.pk]),
            player.attempt(bidding.plan_buy_now, state, road, player.tick, fair),
            lot.buy_now + trucks.toll(content, road, lot.buy_now),
        )
    plan = player.attempt(bidding.plan_bid, state, road, least, player.tick, fair)
    return Bidding(
        least,
        most,
        player.action(reverse("bid", args=[lot.pk]), plan),
        buy,
        _delivery(player, lot, road),
        content.one(AuctionTuning),
        gains_limit(player, fair.buyer) if fair else None,
        _narrowed(player, state, least, most),
    )


def selling_of(player: PageContext, lot: Lot) -> Selling | None:
    if lot.seller_id != player.zoo.pk or lot.status not in lots.LIVE:
        return None
    state, fee = state_of(lot), settling.fee_on(player.content, lot.price)
    facts = [
        Fact(_("Your reserve"), money(lot.reserve) if lot.reserve else _("None")),
        Fact(_("Fee at this price"), money(fee)),
        Fact(_("You would receive"), money(lot.price - fee)),
    ]
    withdrawal = player.attempt(lots.plan_withdrawal, state)
    can_ask = state.takes_bids(player.tick) or not isinstance(withdrawal, Refusal)
    withdraw = player.action(reverse("withdraw_lot", args=[lot.pk]), withdrawal)
    return Selling(facts, answer_to(player, lot), withdraw if can_ask else None)


def answer_to(player: PageContext, lot: Lot) -> Answer | None:
    if not awaits_my_answer(player, lot):
        return None
    refusal = player.attempt(settling.plan_refusal, state_of(lot), player.tick)
    proceeds = lot.price - settling.fee_on(player.content, lot.price)
    return Answer(
        time_to_answer(player, lot),
        player.sale(reverse("accept_bid", args=[lot.pk]), None, proceeds),
        player.action(reverse("refuse_bid", args=[lot.pk]), refusal),
    )


def wait_for(player: PageContext, lot: Lot) -> Wait | None:
    state = state_of(lot)
    if lot.leader_id != player.zoo.pk or not state.awaits_answer(player.tick):
        return None
    retraction = player.attempt(settling.plan_retraction, state, player.tick)
    retract = player.action(reverse("retract_bid", args=[lot.pk]), retraction)
    return Wait(time_to_answer(player, lot), retract)


def _narrowed(player: PageContext, lot: lots.LotState, least: int, most: int) -> list[str]:
    """Why the limit on gains leaves a bidder fewer prices than the lot does."""
    usual_least, usual_most = bidding.bid_range(player.content, lot, player.zoo.pk, None)
    said = []
    if least > usual_least:
        words = _("Because of your limit on gains from players, you would pay at least {coins}.")
        said.append(words.format(coins=money(least)))
    if most < usual_most:
        words = _("Because of the seller's limit on gains, a player may bid at most {coins}.")
        said.append(words.format(coins=money(most)))
    return said


def _delivery(player: PageContext, lot: Lot, road: trucks.Road) -> list[Fact]:
    content = player.content
    trip, toll = trucks.trip(player.estate, content, road, player.tick), ""
    if trucks.is_tolled(content, road):
        share = percent(content.one(TradeTuning).toll_share)
        toll = _("This road takes {share} of the price.").format(share=share)
    if not idle_trucks(player.estate, content):
        leaving = _("Every truck is busy. A lot that you win waits for the next one.")
    elif trip.delays:
        causes = ", ".join(say(delay) for delay in trip.delays)
        leaving = _("If it left now. Slowed by: {causes}.").format(causes=causes)
    else:
        leaving = _("If it left now.")
    return [
        Fact(_("Trip by truck"), real_time(trip.ticks), leaving),
        Fact(_("Toll"), money(trucks.toll(content, road, lot.price)), toll),
        _lodging(player, lot),
        Fact(
            _("Score on arrival"),
            figure(lot.seller.reproduction_score * trip.score_kept),
            _("It brings its seller's reproduction score, which speeds up breeding."),
        ),
    ]


def _lodging(player: PageContext, lot: Lot) -> Fact:
    lodge = lodge_for(animal_state(lot.animal))
    has_room = free_places(player.estate, player.content, lodge)
    return Fact(
        _("Goes to"),
        local(player.content.get(BuildingKind, lodge).name),
        "" if has_room else _("There is no room now: it would wait safely in the truck."),
    )
