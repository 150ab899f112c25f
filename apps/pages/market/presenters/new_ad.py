"""Writing a wanted ad. What it asks for is in the address, so that its price can follow."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.bots.rules.supplying import price_of_an_errand
from apps.bots.rules.trading import cheapest_at_labs
from apps.core.rules.refusals import why_not
from apps.genetics.rules.coats import coats_of
from apps.genetics.rules.traits import STARS
from apps.genetics.wording import coat_name
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.genes import Stars
from apps.pages.market.presenters.ads import Wish, new_ad_url, wish_of
from apps.pages.market.presenters.gains import GainsLimit, gains_limit
from apps.pages.needs import FreeGround, free_ground
from apps.pages.parts import Link
from apps.trade.queries.ads import held_by_ads
from apps.trade.queries.prices import references
from apps.trade.rules import ads
from apps.trade.rules.ad_content import AdTuning
from apps.trade.rules.ads import Prices, Want
from apps.trade.rules.content import AuctionTuning
from apps.wording.formats import local, percent
from apps.zoo.rules.content import Species


@dataclass(frozen=True)
class Option(Link):
    chosen: bool
    spoken: str = ""


@dataclass(frozen=True)
class Draft:
    key: str
    wish: Wish
    coats: list[Option]
    ratings: list[Option]
    mates: list[Option]
    prices: Prices
    fee: str
    ticks: int
    ground: FreeGround
    scarce: bool
    errand_price: int | None
    beyond_research: bool
    limit: GainsLimit
    submit: Action


def want_in(player: PageContext, asked: Mapping[str, str]) -> Want | None:
    """A part that makes no sense asks for nothing."""
    species = player.content.table(Species).get(asked.get("species", ""))
    if species is None:
        return None
    coat, kin = (
        asked.get("coat", ""),
        (a for a in player.estate.animals if a.species == species.key),
    )
    return Want(
        species.key,
        coat if coat in coats_of(player.content, species.key) else ads.ANY_COAT,
        next((stars for stars in STARS if str(stars) == asked.get("stars")), ads.ANY_STARS),
        asked.get("first_hand") == "1",
        next((animal.id for animal in kin if str(animal.id) == asked.get("mate")), None),
    )


def species_to_ask_for(player: PageContext) -> list[tuple[Species, art.Portrait, str]]:
    """The highest level first."""
    estate, content = player.estate, player.content
    unlocked = (
        each
        for each in content.table(Species).values()
        if each.level <= estate.zoo.unlocked_level and ads.can_ask_for(estate, each)
    )
    return [
        (each, art.species_portrait(content, each.key), new_ad_url(Want(each.key)))
        for each in sorted(unlocked, key=lambda each: (-each.level, local(each.name)))
    ]


def draft_of(player: PageContext, want: Want) -> Draft:
    content, estate = player.content, player.estate
    species, prices = content.get(Species, want.species), ads.prices_for(references(content), want)
    refusal = why_not(ads.require_possible, estate, content, want) or why_not(
        ads.require_room, estate, content, held_by_ads(player.zoo.pk).ads
    )
    fields: dict[str, Any] = {"species": want.species, "coat": want.coat, "stars": want.stars}
    return Draft(
        f"{want.species}-{want.coat}-{want.stars}",
        wish_of(player, want),
        _coats(player, want),
        _ratings(want),
        _mates(player, want),
        prices.within(player.gains),
        percent(content.one(AuctionTuning).seller_fee),
        content.one(AdTuning).ad_ticks,
        free_ground(player, species),
        scarce=not (ads.is_plain(want) and want.species in content.derived(cheapest_at_labs)),
        errand_price=_errand_price(player, want, prices),
        beyond_research=species.level > estate.zoo.research_level,
        limit=gains_limit(player, player.gains),
        submit=player.action(reverse("post_ad"), refusal, **fields, mate=want.mate_id or ""),
    )


def _errand_price(player: PageContext, want: Want, prices: Prices) -> int | None:
    """Only for a species of its newest level, which bots may not have reached."""
    level = player.content.get(Species, want.species).level
    if not ads.is_plain(want) or level < max(2, player.estate.zoo.research_level):
        return None
    price = price_of_an_errand(player.content, want.species)
    return price if price and price <= prices.most else None


def _option(label: str, want: Want, instead: Want, spoken: str = "") -> Option:
    return Option(label, new_ad_url(instead), want == instead, spoken)


def _coats(player: PageContext, want: Want) -> list[Option]:
    names = {key: coat_name(player.content, key) for key in coats_of(player.content, want.species)}
    names = {ads.ANY_COAT: _("Any coat")} | names
    return [_option(name, want, replace(want, coat=key)) for key, name in names.items()]


def _ratings(want: Want) -> list[Option]:
    rated = (Stars(stars) for stars in STARS if stars > ads.ANY_STARS)
    return [
        _option(_("Any rating"), want, replace(want, stars=ads.ANY_STARS)),
        *(_option(each.lit, want, replace(want, stars=each.number), each.words) for each in rated),
    ]


def _mates(player: PageContext, want: Want) -> list[Option]:
    estate = player.estate
    singles = [
        _option(animal.name, want, replace(want, mate_id=animal.id))
        for animal in estate.animals
        if animal.id == want.mate_id
        or (animal.species == want.species and not (animal.listed or estate.pair_of(animal)))
    ]
    none = _option(_("None in particular"), want, replace(want, mate_id=None))
    return [none, *singles] if singles else []
