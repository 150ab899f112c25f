"""The market's screens."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse

from apps.game.queries import market as queries
from apps.game.queries.history import history_of
from apps.pages.decorators import screen
from apps.pages.forms.market import SearchForm
from apps.pages.presenters import art
from apps.pages.presenters.market import selling
from apps.pages.presenters.market.cards import fit_of, lot_card
from apps.pages.presenters.market.chart import price_chart
from apps.pages.presenters.market.history import chapters
from apps.pages.presenters.market.lot import bidding_on, selling_of, wait_for
from apps.pages.presenters.needs import needs_of
from apps.pages.presenters.play import Play
from apps.pages.presenters.tray import tray
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import IN_TRUCK, Whereabouts

LOTS_A_PAGE = 12
_ENDED_SHOWN = 8


@screen("market/market.html")
def market(request: HttpRequest, play: Play) -> dict[str, Any]:
    form = SearchForm(request.GET, play.content)
    search = form.search()
    lots = queries.find_lots(play.zoo, play.estate, play.content, play.tick, search)
    page = Paginator(lots, LOTS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "form": form,
        "filtered": search != queries.Search(),
        "page": page,
        "offers": [(lot_card(play, lot), fit_of(play, lot)) for lot in page],
    }


@screen("market/lot.html")
def lot(request: HttpRequest, play: Play, lot_id: int) -> dict[str, Any]:
    row = queries.lot_for(play.zoo, play.content, lot_id)
    card, mine = lot_card(play, row), row.seller_id == play.zoo.pk
    kept = [each for each in play.estate.animals if each.id == row.animal_id]
    return {
        "card": card,
        "animal_id": row.animal_id,
        "fit": fit_of(play, row) if card.live and not mine else None,
        "needs": needs_of(play.content, card.species),
        "chart": price_chart(play, row.species),
        "bidding": bidding_on(play, row),
        "selling": selling_of(play, row),
        "wait": wait_for(play, row),
        "slot": selling.slot_of(play, kept[0]) if kept else None,
        "kept_url": play.selection.instead(animal=row.animal_id) if kept else "",
    }


@screen("market/listing.html")
def listing(request: HttpRequest, play: Play, animal_id: int) -> dict[str, Any]:
    animal = play.estate.animal(animal_id)
    chart = price_chart(play, animal.species)
    return {
        "animal": animal,
        "species": play.content.get(Species, animal.species),
        "picture": art.species_portrait(play.content, animal.species, animal.baby),
        "paired": play.estate.pair_of(animal) is not None,
        "listing": selling.listing_of(play, animal, chart.reference),
        "chart": chart,
        "back_url": play.selection.instead(animal=animal_id),
        **_slots(play),
    }


@screen("market/my_lots.html")
def my_lots(request: HttpRequest, play: Play) -> dict[str, Any]:
    estate = play.estate
    on_sale = estate.animals_in(Whereabouts.FOR_SALE)
    at_hand = [each for each in estate.animals if each.ready or each.state == Whereabouts.PLACED]
    ended = queries.ended_lots_of(play.zoo)[:_ENDED_SHOWN]
    return {
        "slots": [selling.slot_of(play, animal) for animal in on_sale],
        "at_hand": [(each, art.species_portrait(play.content, each.species)) for each in at_hand],
        "ended": [lot_card(play, lot) for lot in ended],
        "reserves": selling.reserves(play),
        "order": play.action(reverse("unsold_order"), on=int(not estate.zoo.sells_unsold_babies)),
        **_slots(play),
    }


@screen("market/my_bids.html")
def my_bids(request: HttpRequest, play: Play) -> dict[str, Any]:
    page = Paginator(queries.lots_bid_on(play.zoo), LOTS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "page": page,
        "cards": [lot_card(play, lot) for lot in page],
        "escrow": queries.escrow_of(play.zoo.pk),
        "on_the_way": tray(play, Whereabouts.WON, *IN_TRUCK),
    }


@screen("market/history.html")
def history(request: HttpRequest, play: Play, animal_id: int) -> dict[str, Any]:
    found = history_of(play.zoo, play.content, animal_id)
    animal = found.animal
    return {
        "name": animal.name,
        "species": play.content.get(Species, animal.species),
        "picture": art.species_portrait(play.content, animal.species, animal.baby),
        "parents": [parent.name for parent in found.parents],
        "chapters": chapters(play, found),
    }


def _slots(play: Play) -> dict[str, Any]:
    return {
        "free_slots": lodging.free_sale_slots(play.estate),
        "buy_slot": selling.slot_purchase(play),
    }
