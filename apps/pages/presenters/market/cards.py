"""A lot at a glance. No maximum or reserve is here but the player's own."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.game.queries import market
from apps.game.rules.matching import mates_for
from apps.game.wording import real_time
from apps.pages.presenters import art
from apps.pages.presenters.needs import best_free_ground
from apps.pages.presenters.parts import Link
from apps.pages.presenters.play import Play
from apps.trade.models import Lot
from apps.trade.queries.lots import state_of
from apps.trade.rules import settling
from apps.trade.rules.lots import LIVE, Status
from apps.world.models import Site
from apps.zoo.queries import km_between, sees
from apps.zoo.rules.content import Species


@dataclass(frozen=True)
class LotCard:
    """`standing` is where the player's own bid stands."""

    id: int
    url: str
    name: str
    baby: bool
    grown: bool
    species: Species
    portrait: art.Portrait
    seller: Link
    km: float
    score: float
    price: int
    buy_now: int | None
    bids: int
    live: bool
    status: str
    standing: str
    tone: str
    maximum: int | None
    escrow: int


@dataclass(frozen=True)
class Fit:
    """How the animal would do in the player's zoo."""

    ground: str
    mates: str
    locked: bool
    beyond_research: bool


def zoo_link(site: Site | None) -> Link:
    if site is None:
        return Link(_("A distant zoo"), "")
    return Link(site.name, reverse("visit", args=[site.pk]))


def lot_card(play: Play, lot: Lot) -> LotCard:
    site, live = lot.seller.site, market.status_at(lot, play.tick) in LIVE
    standing, tone = _standing(play, lot)
    return LotCard(
        lot.pk,
        reverse("lot", args=[lot.pk]),
        lot.animal.name,
        lot.animal.baby,
        lot.animal.grown,
        play.content.get(Species, lot.species),
        art.species_portrait(play.content, lot.species, lot.animal.baby),
        seller=zoo_link(site if sees(play.zoo, play.content, site) else None),
        km=km_between(play.zoo, site),
        score=lot.seller.reproduction_score,
        price=lot.price,
        buy_now=lot.buy_now,
        bids=lot.bid_count,
        live=live,
        status=status_of(play, lot),
        standing=standing,
        tone=tone,
        maximum=market.own_maximum(lot),
        escrow=lot.escrow if lot.leader_id == play.zoo.pk else 0,
    )


def fit_of(play: Play, lot: Lot) -> Fit:
    estate, species = play.estate, play.content.get(Species, lot.species)
    mates = mates_for(estate, play.content, market.animal_state(lot.animal))
    return Fit(
        best_free_ground(estate, play.content, species),
        ", ".join(mate.name for mate in mates),
        locked=species.level > estate.zoo.unlocked_level,
        beyond_research=species.level > estate.zoo.research_level,
    )


def awaits_my_answer(play: Play, lot: Lot) -> bool:
    state = state_of(lot)
    undecided = state.awaits_answer(play.tick) and not state.meets_reserve
    return lot.seller_id == play.zoo.pk and undecided


def time_to_answer(play: Play, lot: Lot) -> str:
    return real_time(max(1, settling.silence_accepts_at(play.content, state_of(lot)) - play.tick))


def status_of(play: Play, lot: Lot) -> str:
    if awaits_my_answer(play, lot):
        return _("Awaits your answer")
    status = market.status_at(lot, play.tick)
    if status == Status.OPEN:
        return _("Closes in {time}").format(time=real_time(lot.ends_at - play.tick))
    return {
        Status.DECIDING: _("Bidding has closed"),
        Status.SOLD: _("Sold"),
        Status.UNSOLD: _("Not sold"),
        Status.REFUSED: _("The bid fell through"),
        Status.WITHDRAWN: _("Withdrawn"),
    }[status]


def _standing(play: Play, lot: Lot) -> tuple[str, str]:
    if lot.leader_id == play.zoo.pk:
        return _("You lead"), "good"
    if market.was_won_by(play.zoo, lot):
        return _("You won"), "good"
    if market.own_maximum(lot) is not None and lot.status in (*LIVE, Status.SOLD):
        return _("You were outbid"), "poor"
    return "", ""
