"""What zoos and labs sell, as the map's panels show it."""

from dataclasses import dataclass

from django.urls import reverse

from apps.game.wording import local
from apps.pages.presenters import art
from apps.pages.presenters.needs import best_free_ground
from apps.pages.presenters.play import Action
from apps.pages.presenters.world.atlas import Atlas, Place
from apps.trade.queries.surroundings import OpenLot
from apps.trade.rules import bidding, labs, trucks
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
    ground: str
    buy: Action | None


@dataclass(frozen=True)
class Ware:
    name: str
    price: int
    portrait: art.Portrait


def lot_offer(atlas: Atlas, place: Place, lot: OpenLot) -> LotOffer:
    play, content, state, buy = atlas.play, atlas.content, lot.state, None
    species, mine = content.get(Species, state.species), place.site == atlas.home
    if state.buy_now is not None and not mine:
        road = trucks.Road(play.seed, place.site.spot, atlas.home.spot)
        buy = play.action(
            reverse("buy_lot", args=[state.id]),
            play.attempt(bidding.plan_buy_now, state, road, play.tick),
            state.buy_now + trucks.toll(content, road, state.buy_now),
        )
    return LotOffer(
        state.id,
        lot.name,
        lot.baby,
        species,
        art.species_portrait(content, species.key, lot.baby),
        state.price,
        ticks_left=state.ends_at - play.tick,
        ground="" if mine else best_free_ground(play.estate, content, species),
        buy=buy,
    )


def wares_at(atlas: Atlas, place: Place, babies: bool) -> list[Ware]:
    """Cheapest first."""
    content = atlas.content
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
