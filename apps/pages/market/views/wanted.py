"""Wanted ads: their screens, and what a player does there."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.pages.addresses import number_in
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.market import ad_questions
from apps.pages.market.ad_forms import AdForm, FillForm
from apps.pages.market.presenters.ads import ad_card, own_ad
from apps.pages.market.presenters.gains import gains_limit
from apps.pages.market.presenters.new_ad import draft_of, species_to_ask_for, want_in
from apps.trade.operations import ads
from apps.trade.queries import ads as queries
from apps.trade.queries.reach import are_players
from apps.trade.rules.ad_content import MOST_ADS, AdTuning
from apps.trade.rules.ads import Want
from apps.trade.rules.content import AuctionTuning
from apps.wording.formats import money, percent
from apps.zoo.rules.content import Species

ADS_A_PAGE = 12
_CLOSED_SHOWN = 3


@screen("market/wanted.html")
def wanted(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    content, found = player.content, queries.ads_in_reach(player.zoo, player.content, player.tick)
    if species := content.table(Species).get(request.GET.get("species", "")):
        found = found.filter(species=species.key)
    if poster := number_in(request.GET.get("zoo", "")):
        found = found.filter(zoo__site=poster)
    found = queries.fillable_first(found, player.estate, content)
    page = Paginator(found, ADS_A_PAGE).get_page(request.GET.get("page"))
    most = content.one(AdTuning).most_ads
    rows = queries.ads_of(player.zoo.pk)[: MOST_ADS + _CLOSED_SHOWN]
    own = [own_ad(player, ad) for ad in rows]
    held = sum(bool(ad.cancel) for ad in own)
    of_players = any(are_players(ad.zoo) for ad in page)
    return {
        "page": page,
        "cards": [ad_card(player, ad) for ad in page],
        "species": species,
        "poster": poster,
        "chosen_animal": request.GET.get("animal", ""),
        "fee": percent(content.one(AuctionTuning).seller_fee),
        "limit": gains_limit(player, player.gains) if of_players else None,
        "own": own[: held + _CLOSED_SHOWN],
        "held": held,
        "most": most,
    }


@screen("market/new_ad.html")
def new_ad(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    if want := want_in(player, request.GET.dict()):
        return {"draft": draft_of(player, want)}
    return {"choices": species_to_ask_for(player)}


@action(AdForm, ask=ad_questions.posting)
def post_ad(
    zoo_id: int, species: str, coat: str, stars: int, first_hand: bool, mate: int | None, price: int
) -> Done:
    ads.post_ad(zoo_id, Want(species, coat, stars, first_hand, mate), price)
    return Done(_("Your ad is posted."), reverse("wanted"))


@action(FillForm, ask=ad_questions.filling)
def fill_ad(zoo_id: int, ad_id: int, animal: int) -> Done:
    filled = ads.fill_ad(zoo_id, ad_id, animal)
    said = _("{name} is sold. You received {coins}.")
    return Done(said.format(name=filled.animal.name, coins=money(filled.net)))


@action()
def cancel_ad(zoo_id: int, ad_id: int) -> Done:
    ad = ads.cancel_ad(zoo_id, ad_id)
    return Done(_("Your ad is cancelled, and your {coins} is back.").format(coins=money(ad.price)))
