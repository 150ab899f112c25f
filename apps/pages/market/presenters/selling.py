"""Putting an animal up for auction, the sale slots, and what becomes of newborns."""

from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal, attempt
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_STARS
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.frame.warnings import Threat, threats_to
from apps.pages.market.presenters.cards import LotCard, lot_card
from apps.pages.market.presenters.gains import GainsLimit, gains_limit
from apps.pages.market.presenters.lot import Answer, answer_to
from apps.trade.queries.lots import newborn_reserves
from apps.trade.queries.prices import references
from apps.trade.rules import labs, lots
from apps.trade.rules.content import AuctionTuning
from apps.wording.formats import local, money, percent, real_time
from apps.zoo.rules import lodging, sale_slots
from apps.zoo.rules.absence import ticks_to_lab_sale
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts


@dataclass(frozen=True)
class Range:
    least: int
    reference: int
    most: int


@dataclass(frozen=True)
class Listing:
    prices: Range
    lengths: list[int]
    fee: str
    lab_price: int
    answer_ticks: int
    submit: Action
    cut_to_ticks: int | None
    limit: GainsLimit

    @property
    def most_from_players(self) -> int:
        return min(self.prices.most, self.prices.reference + self.limit.left)

    @property
    def suggested(self) -> int:
        return max(self.prices.least, self.prices.reference)


@dataclass(frozen=True)
class Slot:
    """An animal in a sale slot, on a lot or not."""

    animal: AnimalState
    portrait: art.Portrait
    card: LotCard | None
    answer: Answer | None
    take_back: Action | None
    sell: Action
    lab_sale: str
    threats: list[Threat]


@dataclass(frozen=True)
class Reserve:
    key: str
    name: str
    portrait: art.Portrait
    prices: Range
    price: int | None
    opens_at: int
    save: Action


def listing_of(player: PageContext, animal: AnimalState, reference: int) -> Listing:
    tuning, prices = player.content.one(AuctionTuning), _range(player, animal.species, reference)
    longest = max(tuning.ticks_on_offer)
    terms = lots.Terms(prices.least, longest)
    plan = player.attempt(lots.plan_listing, animal.id, terms, reference, player.tick)
    ticks = longest if isinstance(plan, Refusal) else plan.lot.ends_at - player.tick
    return Listing(
        prices,
        tuning.ticks_on_offer,
        percent(tuning.seller_fee),
        labs.floor_price(player.content, animal.species),
        tuning.answer_ticks,
        player.action(reverse("open_lot", args=[animal.id]), plan),
        cut_to_ticks=ticks if ticks < longest else None,
        limit=gains_limit(player, player.gains),
    )


def slot_purchase(player: PageContext) -> Action:
    price = sale_slots.slot_price(player.estate, player.content)
    return player.action(
        reverse("buy_sale_slot"), player.attempt(sale_slots.plan_slot_purchase), price
    )


def slot_of(player: PageContext, animal: AnimalState) -> Slot | None:
    if animal.state != Whereabouts.FOR_SALE:
        return None
    lot = player.lots.get(animal.id)
    # Taking an animal back, or selling it to a lab, withdraws its lot first.
    estate = unlisted(player.estate)
    plan = attempt(lodging.plan_take_back, estate, player.content, animal.id)
    take_back = player.action(reverse("take_back", args=[animal.id]), plan)
    return Slot(
        animal,
        art.animal_portrait(player.content, animal),
        lot_card(player, lot) if lot else None,
        answer_to(player, lot) if lot else None,
        None if lot and lot.leader_id else take_back,
        sale_to_a_lab(player, estate, animal),
        _lab_sale(player, animal),
        threats_to(player, animal),
    )


def sale_to_a_lab(player: PageContext, estate: Estate, animal: AnimalState) -> Action:
    plan = attempt(labs.plan_sale, estate, player.content, animal.id)
    price = labs.floor_price(player.content, animal.species)
    return player.sale(reverse("sell", args=[animal.id]), plan, price)


def second_thoughts(player: PageContext, animal: AnimalState) -> list[str]:
    """What to know before a lab takes an animal that is out of the ordinary."""
    if not (animal.favourite or animal.coat != COMMON or animal.stars > AVERAGE_STARS):
        return []
    said = _("Labs pay nothing for a coat or for stars. At auction its reference price is {price}.")
    worth = said.format(price=money(references(player.content).of_animal(animal)))
    return [_("It is one of your favourites."), worth] if animal.favourite else [worth]


def unlisted(estate: Estate) -> Estate:
    """As it would be with its lots withdrawn."""
    return replace(estate, animals=[replace(each, listed=False) for each in estate.animals])


def reserves(player: PageContext) -> list[Reserve]:
    """For each species that the zoo keeps, or has set a reserve for."""
    prices, chosen = references(player.content), newborn_reserves(player.zoo.pk)
    gain = player.gains.left if chosen else None
    rows = [
        Reserve(
            key,
            local(player.content.get(Species, key).name),
            art.species_portrait(player.content, key),
            _range(player, key, prices.of(key)),
            chosen.get(key),
            lots.newborn_price(player.content, key, prices.of(key), chosen.get(key), gain),
            player.action(reverse("newborn_reserve"), species=key),
        )
        for key in {*chosen, *(animal.species for animal in player.estate.animals)}
    ]
    return sorted(rows, key=lambda row: row.name)


def _range(player: PageContext, species: str, reference: int) -> Range:
    least = lots.least_price(player.content, species)
    return Range(least, reference, lots.ceiling_for(player.content, reference))


def _lab_sale(player: PageContext, animal: AnimalState) -> str:
    left = ticks_to_lab_sale(player.estate.zoo, player.content, animal)
    if left is None:
        return ""
    return _("If nobody buys it within {time}, a lab will take it for {price}.").format(
        time=real_time(max(1, left)), price=money(labs.floor_price(player.content, animal.species))
    )
