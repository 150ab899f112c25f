"""Labs and their offers."""

from dataclasses import dataclass

from django.urls import reverse

from apps.game.wording import local
from apps.pages.presenters import art
from apps.pages.presenters.needs import Needs, best_free_ground, needs_of
from apps.pages.presenters.play import Action, Play
from apps.trade.rules import labs, trucks
from apps.trade.rules.content import LabOffer
from apps.zoo.rules.content import Species


@dataclass(frozen=True)
class OfferCard:
    id: str
    offer: LabOffer
    species: Species
    portrait: art.Portrait
    needs: Needs
    ground: str
    owned: int
    locked: bool
    beyond_research: bool
    buy: Action


@dataclass(frozen=True)
class LabCard:
    id: int
    name: str
    kind: str
    km: float
    trip_ticks: int
    renewal_ticks: int
    offers: list[OfferCard]


def lab_card(play: Play, shelf: labs.Shelf) -> LabCard:
    return LabCard(
        shelf.site_id,
        shelf.name,
        local(shelf.kind.name),
        shelf.km,
        trip_ticks=trucks.trip(play.estate, play.content, shelf.road, play.tick).ticks,
        renewal_ticks=shelf.renewed_at - play.tick,
        offers=[offer_card(play, shelf, offer) for offer in shelf.offers],
    )


def offer_card(play: Play, shelf: labs.Shelf, offer: LabOffer) -> OfferCard:
    estate, content = play.estate, play.content
    species = content.get(Species, offer.species)
    return OfferCard(
        f"offer-{shelf.site_id}-{offer.key}",
        offer,
        species,
        art.species_portrait(content, species.key, offer.baby),
        needs_of(content, species),
        ground=best_free_ground(estate, content, species),
        owned=sum(animal.species == species.key for animal in estate.animals),
        locked=species.level > estate.zoo.unlocked_level,
        beyond_research=species.level > estate.zoo.research_level,
        buy=play.action(
            reverse("buy_offer", args=[shelf.site_id]),
            play.attempt(labs.plan_purchase, shelf, offer.key, play.tick),
            labs.asking_price(content, offer),
            key=offer.key,
        ),
    )
