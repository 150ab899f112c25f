"""What zoos and labs sell, as the map's panels show it."""

from dataclasses import dataclass

from django.urls import reverse

from apps.genetics.rules import effects
from apps.genetics.rules.content import COMMON
from apps.neighbours.breeders import Breeder, breeders_of
from apps.pages.context import Action
from apps.pages.drawing import art
from apps.pages.market.presenters.bloodlines import Blood, Prospect, blood_of, prospect_of
from apps.pages.needs import FreeGround, free_ground
from apps.pages.world.presenters.visible_map import VisibleMap, VisibleSite
from apps.trade.queries.surroundings import animals_of
from apps.trade.rules import bidding, labs, trucks
from apps.trade.rules.lots import LotState
from apps.wording.formats import local
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState


@dataclass(frozen=True)
class LotOffer:
    """Only what is public of a lot. It has no `ground` or `prospect` for its own seller."""

    id: int
    name: str
    baby: bool
    species: Species
    portrait: art.Portrait
    price: int
    ticks_left: int
    blood: Blood
    ground: FreeGround | None
    prospect: Prospect | None
    buy: Action | None


@dataclass(frozen=True)
class Ware:
    name: str
    price: int
    portrait: art.Portrait


def lot_offers(visible: VisibleMap, place: VisibleSite) -> list[LotOffer]:
    animals = animals_of(place.lots)
    breeders = breeders_of(visible.player.zoo, visible.content, animals.values())
    return [
        _lot_offer(visible, place, lot.state, animal, breeders.get(animal.id))
        for lot in place.lots
        if (animal := animals.get(lot.state.animal_id))
    ]


def _lot_offer(
    visible: VisibleMap,
    place: VisibleSite,
    state: LotState,
    animal: AnimalState,
    breeder: Breeder | None,
) -> LotOffer:
    player, content, buy = visible.player, visible.content, None
    species, mine = content.get(Species, state.species), visible.is_home(place)
    if state.buy_now is not None and not mine:
        road = trucks.Road(player.seed, place.site.spot, visible.home.spot)
        buy = player.action(
            reverse("buy_lot", args=[state.id]),
            player.attempt(bidding.plan_buy_now, state, road, player.tick),
            state.buy_now + trucks.toll(content, road, state.buy_now),
        )
    return LotOffer(
        state.id,
        animal.name,
        animal.baby,
        species,
        art.animal_portrait(content, animal),
        state.price,
        ticks_left=state.ends_at - player.tick,
        blood=blood_of(content, animal, breeder),
        ground=None if mine else free_ground(player, species, effects.hardiness(content, animal)),
        prospect=None if mine else prospect_of(player, animal),
        buy=buy,
    )


def wares_at(visible: VisibleMap, place: VisibleSite, babies: bool) -> list[Ware]:
    """Cheapest first."""
    content = visible.content
    prices = [
        (lot.state.price, lot.state.species, lot.coat) for lot in place.lots if lot.baby == babies
    ]
    prices += [
        (labs.asking_price(content, offer), offer.species, COMMON)
        for offer in place.offers
        if offer.baby == babies
    ]
    return [
        Ware(
            local(content.get(Species, key).name),
            price,
            art.species_portrait(content, key, coat=coat),
        )
        for price, key, coat in sorted(prices)
    ]
