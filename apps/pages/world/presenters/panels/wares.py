"""What zoos and labs sell, as the map's panels show it."""

from dataclasses import dataclass

from django.urls import reverse

from apps.pages.context import Action
from apps.pages.drawing import art
from apps.pages.needs import FreeGround, free_ground
from apps.pages.world.presenters.visible_map import VisibleMap, VisibleSite
from apps.trade.queries.surroundings import OpenLot
from apps.trade.rules import bidding, labs, trucks
from apps.wording.formats import local
from apps.zoo.rules.content import Species


@dataclass(frozen=True)
class LotOffer:
    """Only what is public of a lot. It has no `ground` for its own seller."""

    id: int
    name: str
    baby: bool
    species: Species
    portrait: art.Portrait
    price: int
    ticks_left: int
    ground: FreeGround | None
    buy: Action | None


@dataclass(frozen=True)
class Ware:
    name: str
    price: int
    portrait: art.Portrait


def lot_offer(visible: VisibleMap, place: VisibleSite, lot: OpenLot) -> LotOffer:
    player, content, state, buy = visible.player, visible.content, lot.state, None
    species, mine = content.get(Species, state.species), place.site == visible.home
    if state.buy_now is not None and not mine:
        road = trucks.Road(player.seed, place.site.spot, visible.home.spot)
        buy = player.action(
            reverse("buy_lot", args=[state.id]),
            player.attempt(bidding.plan_buy_now, state, road, player.tick),
            state.buy_now + trucks.toll(content, road, state.buy_now),
        )
    return LotOffer(
        state.id,
        lot.name,
        lot.baby,
        species,
        art.species_portrait(content, species.key, lot.baby),
        state.price,
        ticks_left=state.ends_at - player.tick,
        ground=None if mine else free_ground(player, species),
        buy=buy,
    )


def wares_at(visible: VisibleMap, place: VisibleSite, babies: bool) -> list[Ware]:
    """Cheapest first."""
    content = visible.content
    prices = [(lot.state.price, lot.state.species) for lot in place.lots if lot.baby == babies]
    prices += [
        (labs.asking_price(content, offer), offer.species)
        for offer in place.offers
        if offer.baby == babies
    ]
    return [
        Ware(local(content.get(Species, key).name), price, art.species_portrait(content, key))
        for price, key in sorted(prices)
    ]
