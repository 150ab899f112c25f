"""What a player can do about one lot, as a buyer or as its seller."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.game.queries.market import animal_state
from apps.game.wording import figure, local, money, percent, real_time, say
from apps.pages.presenters.market.cards import awaits_my_answer, time_to_answer
from apps.pages.presenters.parts import Fact
from apps.pages.presenters.play import Action, Play
from apps.trade.models import Lot
from apps.trade.queries.lots import state_of
from apps.trade.queries.roads import roads_to
from apps.trade.rules import bidding, lots, settling, trucks
from apps.trade.rules.content import AuctionTuning, TradeTuning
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


def bidding_on(play: Play, lot: Lot) -> Bidding | None:
    state, content = state_of(lot), play.content
    if lot.seller_id == play.zoo.pk or not state.takes_bids(play.tick):
        return None
    road = roads_to(play.zoo, content, play.seed)(lot.seller.site.spot)
    least, buy = bidding.least_bid(content, state, play.zoo.pk), None
    if lot.buy_now is not None:
        buy = play.action(
            reverse("buy_lot", args=[lot.pk]),
            play.attempt(bidding.plan_buy_now, state, road, play.tick),
            lot.buy_now + trucks.toll(content, road, lot.buy_now),
        )
    plan = play.attempt(bidding.plan_bid, state, road, least, play.tick)
    return Bidding(
        least,
        lot.buy_now or lot.ceiling,
        play.action(reverse("bid", args=[lot.pk]), plan),
        buy,
        _delivery(play, lot, road),
        content.one(AuctionTuning),
    )


def selling_of(play: Play, lot: Lot) -> Selling | None:
    if lot.seller_id != play.zoo.pk or lot.status not in lots.LIVE:
        return None
    state, fee = state_of(lot), settling.fee_on(play.content, lot.price)
    facts = [
        Fact(_("Your reserve"), money(lot.reserve) if lot.reserve else _("None")),
        Fact(_("Fee at this price"), money(fee)),
        Fact(_("You would receive"), money(lot.price - fee)),
    ]
    withdrawal = play.attempt(lots.plan_withdrawal, state)
    can_ask = state.takes_bids(play.tick) or not isinstance(withdrawal, Refusal)
    withdraw = play.action(reverse("withdraw_lot", args=[lot.pk]), withdrawal)
    return Selling(facts, answer_to(play, lot), withdraw if can_ask else None)


def answer_to(play: Play, lot: Lot) -> Answer | None:
    if not awaits_my_answer(play, lot):
        return None
    refusal = play.attempt(settling.plan_refusal, state_of(lot), play.tick)
    proceeds = lot.price - settling.fee_on(play.content, lot.price)
    return Answer(
        time_to_answer(play, lot),
        play.sale(reverse("accept_bid", args=[lot.pk]), None, proceeds),
        play.action(reverse("refuse_bid", args=[lot.pk]), refusal),
    )


def wait_for(play: Play, lot: Lot) -> Wait | None:
    state = state_of(lot)
    if lot.leader_id != play.zoo.pk or not state.awaits_answer(play.tick):
        return None
    retraction = play.attempt(settling.plan_retraction, state, play.tick)
    retract = play.action(reverse("retract_bid", args=[lot.pk]), retraction)
    return Wait(time_to_answer(play, lot), retract)


def _delivery(play: Play, lot: Lot, road: trucks.Road) -> list[Fact]:
    content = play.content
    trip, toll = trucks.trip(play.estate, content, road, play.tick), ""
    if trucks.is_tolled(content, road):
        share = percent(content.one(TradeTuning).toll_share)
        toll = _("This road takes {share} of the price.").format(share=share)
    if not idle_trucks(play.estate, content):
        leaving = _("Every truck is busy. A lot that you win waits for the next one.")
    elif trip.delays:
        causes = ", ".join(say(delay) for delay in trip.delays)
        leaving = _("If it left now. Slowed by: {causes}.").format(causes=causes)
    else:
        leaving = _("If it left now.")
    return [
        Fact(_("Trip by truck"), real_time(trip.ticks), leaving),
        Fact(_("Toll"), money(trucks.toll(content, road, lot.price)), toll),
        _lodging(play, lot),
        Fact(
            _("Score on arrival"),
            figure(lot.seller.reproduction_score * trip.score_kept),
            _("It brings its seller's reproduction score, which speeds up breeding."),
        ),
    ]


def _lodging(play: Play, lot: Lot) -> Fact:
    lodge = lodge_for(animal_state(lot.animal))
    has_room = free_places(play.estate, play.content, lodge)
    return Fact(
        _("Goes to"),
        local(play.content.get(BuildingKind, lodge).name),
        "" if has_room else _("There is no room now: it would wait safely in the truck."),
    )
