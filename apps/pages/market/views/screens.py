"""The market's screens."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse

from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.drawing import art
from apps.pages.genes import Stars, genes_in_full, genes_of, own_range
from apps.pages.market.presenters import selling
from apps.pages.market.presenters.ads import new_ad_url
from apps.pages.market.presenters.bloodlines import matches_of
from apps.pages.market.presenters.cards import fit_of, lot_card, offers_of
from apps.pages.market.presenters.history import chapters
from apps.pages.market.presenters.lot import bidding_on, selling_of, wait_for
from apps.pages.market.presenters.price_history import price_chart
from apps.pages.market.presenters.search_form import filters_of
from apps.pages.needs import needs_of
from apps.pages.zoo.presenters.bloodline.family import family_of
from apps.pages.zoo.presenters.tray import tray
from apps.trade.queries import search as queries
from apps.trade.queries.history import history_of
from apps.trade.rules.ads import ANY_STARS, Want
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import IN_TRUCK, Whereabouts

LOTS_A_PAGE = 12
_ENDED_SHOWN = 8


@screen("market/market.html")
def market(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    search, form = filters_of(player.content, request.GET)
    lots = queries.find_lots(player.zoo, player.estate, player.content, player.tick, search)
    page = Paginator(lots, LOTS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "search_form": form,
        "filtered": search != queries.Search(),
        "ad_url": new_ad_url(Want(search.species, search.coat, search.stars or ANY_STARS)),
        "page": page,
        "offers": offers_of(player, page),
    }


@screen("market/lot.html")
def lot(request: HttpRequest, player: PageContext, lot_id: int) -> dict[str, Any]:
    row = queries.lot_for(player.zoo, player.content, lot_id)
    card, mine = lot_card(player, row), row.seller_id == player.zoo.pk
    kept = [each for each in player.estate.animals if each.id == row.animal_id]
    animal, on_offer = queries.animal_state(row.animal), card.live and not mine
    needs = needs_of(player.content, card.species)
    return {
        "card": card,
        "genes": genes_in_full(player, animal),
        "matches": matches_of(player, animal) if on_offer else [],
        "animal_id": row.animal_id,
        "fit": fit_of(player, row) if on_offer else None,
        "needs": replace(needs, range=own_range(player.content, animal)),
        "chart": price_chart(player, animal),
        "bidding": bidding_on(player, row),
        "selling": selling_of(player, row),
        "wait": wait_for(player, row),
        "slot": selling.slot_of(player, kept[0]) if kept else None,
        "kept_url": player.selection.instead(animal=row.animal_id) if kept else "",
    }


@screen("market/listing.html")
def listing(request: HttpRequest, player: PageContext, animal_id: int) -> dict[str, Any]:
    animal = player.estate.animal(animal_id)
    chart = price_chart(player, animal)
    return {
        "animal": animal,
        "species": player.content.get(Species, animal.species),
        "picture": art.animal_portrait(player.content, animal),
        "genes": genes_of(player.content, animal),
        "paired": player.estate.pair_of(animal) is not None,
        "listing": selling.listing_of(player, animal, chart.reference),
        "chart": chart,
        "back_url": player.selection.instead(animal=animal_id),
        **_slots(player),
    }


@screen("market/my_lots.html")
def my_lots(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    estate = player.estate
    on_sale = estate.animals_in(Whereabouts.FOR_SALE)
    at_hand = [each for each in estate.animals if each.ready or each.state == Whereabouts.PLACED]
    ended = queries.ended_lots_of(player.zoo)[:_ENDED_SHOWN]
    return {
        "slots": [selling.slot_of(player, animal) for animal in on_sale],
        "at_hand": [
            (each, art.animal_portrait(player.content, each), Stars(each.stars)) for each in at_hand
        ],
        "ended": [lot_card(player, lot) for lot in ended],
        "reserves": selling.reserves(player),
        "order": player.action(reverse("unsold_order"), on=int(not estate.zoo.sells_unsold_babies)),
        **_slots(player),
    }


@screen("market/my_bids.html")
def my_bids(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    page = Paginator(queries.lots_bid_on(player.zoo), LOTS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "page": page,
        "cards": [lot_card(player, lot) for lot in page],
        "escrow": queries.escrow_of(player.zoo.pk),
        "on_the_way": tray(player, Whereabouts.WON, *IN_TRUCK),
    }


@screen("market/history.html")
def history(request: HttpRequest, player: PageContext, animal_id: int) -> dict[str, Any]:
    found = history_of(player.zoo, player.content, animal_id)
    animal = queries.animal_state(found.animal)
    return {
        "name": animal.name,
        "species": player.content.get(Species, animal.species),
        "picture": art.animal_portrait(player.content, animal),
        "genes": genes_in_full(player, animal),
        "parents": [parent.name for parent in found.parents],
        "family": family_of(player, animal),
        "chapters": chapters(player, found),
    }


def _slots(player: PageContext) -> dict[str, Any]:
    return {
        "free_slots": lodging.free_sale_slots(player.estate),
        "buy_slot": selling.slot_purchase(player),
    }
