"""Labs and their offers."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.urls import reverse

from apps.content.wording import until_when
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.needs import FreeGround, Needs, best_free_ground, free_ground, needs_of
from apps.pages.regions import lab_carriers
from apps.trade.rules import labs, trucks
from apps.trade.rules.content import LabOffer, TradeTuning
from apps.wording.formats import local, percent
from apps.wording.messages import say
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Kind, Species


@dataclass(frozen=True)
class OfferCard:
    id: str
    url: str
    offer: LabOffer
    species: Species
    portrait: art.Portrait
    needs: Needs
    ground: FreeGround
    carriers: list[str]
    owned: int
    growth_ticks: int
    locked: bool
    sold_out: bool
    until: str
    beyond_research: bool
    price: int
    toll: int
    buy: Action
    fly: Action | None


@dataclass(frozen=True)
class LabCard:
    id: int
    name: str
    kind: str
    km: float
    trip_ticks: int
    delays: str
    score_kept: str
    renewal_ticks: int
    offers: list[OfferCard]


def lab_card(player: PageContext, shelf: labs.Shelf) -> LabCard:
    trip = shelf.trip(player.estate, player.content, player.tick)
    return LabCard(
        shelf.site_id,
        shelf.name,
        local(shelf.kind.name),
        shelf.km,
        trip_ticks=trip.ticks,
        delays=", ".join(map(say, trip.delays)),
        score_kept=percent(trip.score_kept),
        renewal_ticks=shelf.renewed_at - player.tick,
        offers=[offer_card(player, shelf, offer) for offer in shelf.offers],
    )


def offer_card(player: PageContext, shelf: labs.Shelf, offer: LabOffer) -> OfferCard:
    estate, content = player.estate, player.content
    species = content.get(Species, offer.species)
    price = labs.asking_price(content, offer)
    toll, fare = trucks.toll(content, shelf.road, price), content.one(TradeTuning).flight_price

    def purchase(total: int, by_air: bool) -> Action:
        plan = player.attempt(labs.plan_purchase, shelf, offer.key, player.tick, by_air)
        url = reverse("buy_offer", args=[shelf.site_id])
        return player.action(url, plan, total, key=offer.key, by_air=by_air)

    anchor = f"offer-{shelf.site_id}-{offer.key}"
    return OfferCard(
        anchor,
        f"{reverse('labs')}?lab={shelf.site_id}#{anchor}",
        offer,
        species,
        art.species_portrait(content, species.key, offer.baby),
        needs_of(content, species),
        ground=free_ground(player, species),
        carriers=lab_carriers(content, species.key, shelf.road.start),
        owned=sum(animal.species == species.key for animal in estate.animals),
        growth_ticks=lodging.stay(estate, content, Kind.NURSERY, species.growth_ticks),
        sold_out=offer not in shelf.still_on_offer,
        until=until_when(content, offer),
        locked=species.level > estate.zoo.unlocked_level,
        beyond_research=species.level > estate.zoo.research_level,
        price=price,
        toll=toll,
        buy=purchase(price + toll, by_air=False),
        fly=purchase(price + fare, by_air=True) if estate.zoo.heliport else None,
    )


def cheapest_among(
    player: PageContext, shelves: Iterable[labs.Shelf], species: Collection[str]
) -> OfferCard | None:
    """One that the zoo has ground for, if there is any."""
    estate, content = player.estate, player.content
    ground = {key: best_free_ground(estate, content, content.get(Species, key)) for key in species}
    quotes = (
        labs.quote(estate, content, shelf, offer, player.tick, by_air=False)
        for shelf in shelves
        for offer in shelf.still_on_offer
        if offer.species in species
    )
    best = min(
        quotes, key=lambda quote: (ground[quote.offer.species] == "bad", quote.total), default=None
    )
    return offer_card(player, best.shelf, best.offer) if best else None
