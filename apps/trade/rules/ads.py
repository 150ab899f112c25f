"""Wanted ads. The whole price waits in escrow, and no toll is added to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.refusals import NotFound, Refusal, why_not
from apps.genetics.rules.coats import coats_of
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_STARS, STARS
from apps.trade.rules import labs, lots, trucks
from apps.trade.rules.ad_content import AdTuning
from apps.trade.rules.ad_messages import AdEvent, AdPrice, AdReason, AdRefusal
from apps.trade.rules.gains import Gains
from apps.trade.rules.messages import LotRefusal, TradeReason
from apps.trade.rules.prices import References
from apps.trade.rules.settling import fee_on
from apps.zoo.rules import lodging, purse
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Source, Whereabouts

ANY_COAT, ANY_STARS = "", min(STARS)


class AdStatus(StrEnum):
    OPEN = "open"
    FILLED = "filled"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


@dataclass(frozen=True, slots=True)
class Want:
    """`stars` are the fewest. With `first_hand`, no animal that its zoo bought from another.

    With a `mate_id`, only one that could breed with that animal of the poster's.
    """

    species: str
    coat: str = ANY_COAT
    stars: int = ANY_STARS
    first_hand: bool = False
    mate_id: int | None = None


@dataclass(slots=True)
class AdState:
    """All of it is public. Times are on the world's clock."""

    id: int
    zoo_id: int
    species: str
    coat: str
    stars: int
    first_hand: bool
    price: int
    posted_at: int
    ends_at: int
    status: str = AdStatus.OPEN
    # Copied, so that the ad asks the same whatever becomes of the mate.
    mate_id: int | None = None
    mate_origin: str = ""
    mate_parents: Sequence[int] = ()

    def is_open(self, tick: int) -> bool:
        """It is closed from its last tick, whether or not expiry has got to it."""
        return self.status == AdStatus.OPEN and tick < self.ends_at


class Prices(NamedTuple):
    least: int
    reference: int
    suggested: int
    most: int

    def within(self, gains: Gains) -> "Prices":
        """No lower than the poster's limit on gains would let another player accept."""
        return self._replace(least=max(self.least, self.reference - gains.left))


def prices_for(references: References, want: Want) -> Prices:
    """The reference is that of the plainest animal that would do."""
    content = references.content
    reference = references.of(want.species, want.coat or COMMON, want.stars)
    least, most = lots.least_price(content, want.species), lots.ceiling_for(content, reference)
    suggested = round_up(reference * content.one(AdTuning).suggested_factor)
    return Prices(least, reference, min(max(least, suggested), most), most)


def is_plain(want: Want | AdState) -> bool:
    """A lab's animal has the coat and the stars for it."""
    return want.coat in (ANY_COAT, COMMON) and want.stars <= AVERAGE_STARS


def can_ask_for(estate: Estate, species: Species) -> bool:
    """A retired species only by those who still keep it."""
    return not species.retired or any(each.species == species.key for each in estate.animals)


def require_possible(estate: Estate, content: Catalogue, want: Want) -> None:
    species = content.table(Species).get(want.species)
    if species is None or not can_ask_for(estate, species):
        raise Refusal(LotRefusal.UNKNOWN_SPECIES)
    labs.require_unlocked(estate, content, want.species)
    if want.coat not in (ANY_COAT, *coats_of(content, want.species)):
        raise Refusal(AdRefusal.NO_SUCH_COAT, species=want.species)
    if type(want.stars) is not int or want.stars not in STARS:
        raise Refusal(AdRefusal.BAD_STARS, least=min(STARS), most=max(STARS))
    if want.mate_id is not None and (mate := estate.animal(want.mate_id)).species != want.species:
        raise Refusal(AdRefusal.MATE_OF_ANOTHER_SPECIES, **mate.named)


@dataclass(frozen=True)
class Posting:
    ad: AdState

    def apply(self, estate: Estate) -> AdState:
        ad = self.ad
        purse.pay(estate, ad.price, AdReason.AD_HELD, species=ad.species)
        estate.record(AdEvent.AD_POSTED, species=ad.species, coins=ad.price)
        return ad


def require_room(estate: Estate, content: Catalogue, open_ads: int) -> None:
    if open_ads >= (most := content.one(AdTuning).most_ads):
        raise Refusal(AdRefusal.TOO_MANY_ADS, most=most)
    trucks.require_short_queue(estate)


def plan_posting(
    estate: Estate, references: References, want: Want, price: int, open_ads: int, tick: int
) -> Posting:
    content = references.content
    require_possible(estate, content, want)
    require_room(estate, content, open_ads)
    prices = prices_for(references, want)
    lots.require_price(AdPrice.OFFERED, price, prices.least, prices.most)
    purse.require_coins(estate, price)
    ad = AdState(
        id=0,
        zoo_id=estate.zoo.id,
        species=want.species,
        coat=want.coat,
        stars=want.stars,
        first_hand=want.first_hand,
        price=price,
        posted_at=tick,
        ends_at=tick + content.one(AdTuning).ad_ticks,
    )
    if want.mate_id is not None:
        mate = estate.animal(want.mate_id)
        ad.mate_id, ad.mate_origin = mate.id, mate.origin
        ad.mate_parents = [pk for pk in (mate.first_parent_id, mate.second_parent_id) if pk]
    return Posting(ad)


def close(poster: Estate, ad: AdState, status: AdStatus) -> None:
    """The escrow goes back."""
    purse.receive(poster, ad.price, TradeReason.ESCROW_RELEASED, species=ad.species)
    ad.status = status


def expire(poster: Estate, ad: AdState) -> None:
    close(poster, ad, AdStatus.EXPIRED)
    poster.record(AdEvent.AD_EXPIRED, species=ad.species, coins=ad.price)


@dataclass(frozen=True)
class Cancellation:
    ad: AdState

    def apply(self, estate: Estate) -> AdState:
        close(estate, self.ad, AdStatus.CANCELLED)
        return self.ad


def plan_cancellation(estate: Estate, ad: AdState) -> Cancellation:
    if ad.zoo_id != estate.zoo.id:
        raise NotFound
    if ad.status != AdStatus.OPEN:
        raise Refusal(AdRefusal.AD_CLOSED)
    return Cancellation(ad)


def require_match(ad: AdState, animal: AnimalState) -> None:
    """By what anyone can see: a carried coat counts for nothing, tested or not."""
    fits = ad.coat in (ANY_COAT, animal.coat) and animal.stars >= ad.stars
    if animal.species != ad.species or not fits:
        raise Refusal(AdRefusal.NOT_WANTED, **animal.named)
    if ad.first_hand and animal.source == Source.ZOO:
        raise Refusal(AdRefusal.SECOND_HAND, **animal.named)
    if ad.mate_origin and not _could_pair(ad, animal):
        raise Refusal(AdRefusal.NO_MATE_FOR_IT, **animal.named)


def takes(ad: AdState, animal: AnimalState) -> bool:
    return animal.species == ad.species and not why_not(require_match, ad, animal)


def animals_for(estate: Estate, content: Catalogue, ad: AdState) -> list[AnimalState]:
    """Those at hand that it would take, the easiest to spare first."""
    found = [
        animal
        for animal in estate.animals
        if takes(ad, animal) and not why_not(lodging.require_at_hand, estate, content, animal)
    ]
    return lodging.easiest_to_spare(estate, found)


@dataclass(frozen=True)
class Filling:
    ad: AdState
    animal: AnimalState
    fee: int

    @property
    def net(self) -> int:
        return self.ad.price - self.fee

    def apply(self, seller: Estate, poster: Estate) -> AnimalState:
        """The animal then waits for one of the poster's trucks."""
        ad, animal = self.ad, self.animal
        close(poster, ad, AdStatus.FILLED)
        purse.pay(poster, ad.price, AdReason.AD_PURCHASE, species=ad.species)
        purse.receive(seller, ad.price, AdReason.AD_SALE, species=ad.species)
        purse.pay(seller, self.fee, AdReason.AD_FEE)
        seller.zoo.sales_total += self.net
        # As for a lot, it first leaves its cell and its partner.
        lodging.send(seller, animal, Whereabouts.FOR_SALE)
        lodging.hand_over(seller, poster, animal)
        seller.record(AdEvent.SOLD_TO_AN_AD, coins=ad.price, **animal.named)
        poster.record(AdEvent.AD_FILLED, coins=ad.price, tag=animal.tag, **animal.named)
        return animal


def plan_filling(
    seller: Estate, content: Catalogue, ad: AdState, animal_id: int, tick: int
) -> Filling:
    if ad.zoo_id == seller.zoo.id:
        raise Refusal(AdRefusal.OWN_AD)
    if not ad.is_open(tick):
        raise Refusal(AdRefusal.AD_CLOSED)
    animal = seller.animal(animal_id)
    require_match(ad, animal)
    lodging.require_at_hand(seller, content, animal)
    return Filling(ad, animal, fee_on(content, ad.price))


def require_welcome(poster: Estate) -> None:
    if len(poster.animals_in(Whereabouts.WON)) >= trucks.MOST_AWAITING_A_TRUCK:
        raise Refusal(AdRefusal.POSTER_SWAMPED)


def _could_pair(ad: AdState, animal: AnimalState) -> bool:
    """One that goes back to its first zoo brings no outside blood."""
    is_its_child = ad.mate_id is not None and ad.mate_id in (
        animal.first_parent_id,
        animal.second_parent_id,
    )
    related = is_its_child or animal.id in ad.mate_parents
    return not related and animal.origin != ad.mate_origin and animal.first_zoo_id != ad.zoo_id
