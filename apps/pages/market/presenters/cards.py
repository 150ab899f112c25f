"""A lot at a glance. No maximum or reserve is here but the player's own."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.genetics.rules import effects
from apps.neighbours.breeders import breeders_of
from apps.pages.addresses import address_with
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import Genes, genes_of
from apps.pages.market.presenters.bloodlines import Blood, Prospect, blood_of, prospect_of
from apps.pages.needs import FreeGround, free_ground
from apps.pages.parts import Link
from apps.trade.models import Lot
from apps.trade.queries import search
from apps.trade.queries.lots import state_of
from apps.trade.rules import settling
from apps.trade.rules.lots import LIVE, Status
from apps.trade.rules.trucks import Road
from apps.wording.formats import real_time
from apps.world.models import Site
from apps.world.rules.view import view_km
from apps.zoo.rules.content import Species


@dataclass(frozen=True)
class LotCard:
    """`bid_status` is where the player's own bid stands."""

    id: int
    url: str
    name: str
    baby: bool
    grown: bool
    species: Species
    portrait: art.Portrait
    genes: Genes
    seller: Link
    in_circle: bool
    km: float
    score: float
    price: int
    buy_now: int | None
    bids: int
    live: bool
    status: str
    bid_status: str
    tone: str
    maximum: int | None
    escrow: int


@dataclass(frozen=True)
class Fit:
    """How the animal would do in the player's zoo."""

    ground: FreeGround
    prospect: Prospect | None
    locked: bool
    beyond_research: bool


def zoo_link(site: Site | None) -> Link:
    if site is None:
        return Link(_("A distant zoo"), "")
    return Link(site.name, address_with("visit", site.pk))


def lot_card(player: PageContext, lot: Lot) -> LotCard:
    site, live = lot.seller.site, search.status_at(lot, player.tick) in LIVE
    view = view_km(player.content, player.zoo.map_level)
    bid_status, tone = _bid_status(player, lot)
    animal = search.animal_state(lot.animal)
    return LotCard(
        lot.pk,
        address_with("lot", lot.pk),
        lot.animal.name,
        lot.animal.baby,
        lot.animal.grown,
        player.content.get(Species, lot.species),
        art.animal_portrait(player.content, animal),
        genes_of(player.content, animal),
        seller=zoo_link(site if player.reach.includes(lot.seller) else None),
        in_circle=player.reach.in_circle(lot.seller),
        km=Road(player.seed, site.spot, player.zoo.site.spot, view_km=view).km,
        score=lot.seller.reproduction_score,
        price=lot.price,
        buy_now=lot.buy_now,
        bids=lot.bid_count,
        live=live,
        status=status_of(player, lot),
        bid_status=bid_status,
        tone=tone,
        maximum=search.own_maximum(lot),
        escrow=lot.escrow if lot.leader_id == player.zoo.pk else 0,
    )


def fit_of(player: PageContext, lot: Lot) -> Fit:
    estate, species = player.estate, player.content.get(Species, lot.species)
    animal = search.animal_state(lot.animal)
    return Fit(
        free_ground(player, species, effects.hardiness(player.content, animal)),
        prospect_of(player, animal),
        locked=species.level > estate.zoo.unlocked_level,
        beyond_research=species.level > estate.zoo.research_level,
    )


def offers_of(player: PageContext, lots: Sequence[Lot]) -> list[tuple[LotCard, Fit, Blood]]:
    """All that `market/parts/card.html` shows of other zoos' lots."""
    animals = [search.animal_state(lot.animal) for lot in lots]
    breeders = breeders_of(player.zoo, player.content, animals)
    return [
        (
            lot_card(player, lot),
            fit_of(player, lot),
            blood_of(player.content, animal, breeders.get(animal.id)),
        )
        for lot, animal in zip(lots, animals, strict=True)
    ]


def awaits_my_answer(player: PageContext, lot: Lot) -> bool:
    state = state_of(lot)
    undecided = state.awaits_answer(player.tick) and not state.meets_reserve
    return lot.seller_id == player.zoo.pk and undecided


def time_to_answer(player: PageContext, lot: Lot) -> str:
    return real_time(
        max(1, settling.silence_accepts_at(player.content, state_of(lot)) - player.tick)
    )


def status_of(player: PageContext, lot: Lot) -> str:
    if awaits_my_answer(player, lot):
        return _("Awaits your answer")
    status = search.status_at(lot, player.tick)
    if status == Status.OPEN:
        return _("Closes in {time}").format(time=real_time(lot.ends_at - player.tick))
    return {
        Status.DECIDING: _("Bidding has closed"),
        Status.SOLD: _("Sold"),
        Status.UNSOLD: _("Not sold"),
        Status.REFUSED: _("The bid fell through"),
        Status.WITHDRAWN: _("Withdrawn"),
    }[status]


def _bid_status(player: PageContext, lot: Lot) -> tuple[str, str]:
    if lot.leader_id == player.zoo.pk:
        return _("You lead"), "good"
    if search.was_won_by(player.zoo, lot):
        return _("You won"), "good"
    if search.own_maximum(lot) is not None and lot.status in (*LIVE, Status.SOLD):
        return _("You were outbid"), "poor"
    return "", ""
