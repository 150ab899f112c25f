"""The objective in view: the way that it shows, and what it waits for."""

import pytest
from django.urls import reverse

from apps.equipment.operations import equip
from apps.game.operations.setup import set_up
from apps.world.models import Site
from apps.world.rules.content import SiteKind
from apps.zoo.models import Zoo
from tests.support.content import fixed_tables
from tests.support.game import place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.map_pages import within
from tests.support.market import put_up
from tests.support.pages import starters, text_of
from tests.support.ranger import give_item


@pytest.fixture
def world(db, request):
    """Its first objective has the goal that the test names, and the others are retired."""
    tables = fixed_tables(objectives={"place_pair": {"goal": request.param, "target": 9}})
    for row in tables["objectives"]:
        row["retired"] = row["key"] != "place_pair"
    set_up(1, tables)


def aiming_at(goal):
    return pytest.mark.parametrize("world", [goal], indirect=True)


@aiming_at("animals_placed")
def test_the_way_is_not_shown_to_one_who_has_gone_along_it(zoo, owner):
    first, _ = starters(zoo)
    way = f">Place {first.name}<"
    assert way in owner.get(f"/zoo/?animal={first.id}").text
    assert way not in owner.get(f"/zoo/?move=1&animal={first.id}").text
    assert way not in owner.get(f"/zoo/?animal={first.id}&move=1&to=1_2").text


@aiming_at("auction_purchases")
def test_a_lot_is_further_than_the_market(zoo, owner, stranger):
    assert "Visit the market" in text_of(owner.get("/labs/"))
    assert "Visit the market" not in text_of(owner.get(f"/lots/{put_up(stranger).id}/"))


@aiming_at("campaigns")
def test_one_who_has_chosen_a_city_is_not_sent_back_to_the_list(zoo, owner):
    city = within(zoo, 500, SiteKind.CITY).first()
    assert "Choose a city" in text_of(owner.get("/world/"))
    assert "Choose a city" not in text_of(owner.get(f"/world/?site={city.pk}"))


@aiming_at("auction_purchases")
def test_a_busy_truck_leads_to_the_market_and_not_to_bids(zoo, owner):
    buy_from_lab(zoo)
    assert "Visit the market" in text_of(owner.get("/zoo/"))


@aiming_at("lab_animals_placed")
def test_an_awaited_animal_has_a_countdown(zoo, owner):
    place_starters(zoo)
    trip = buy_from_lab(zoo)
    run_ticks(trip.arrives_at - trip.left_at - 2)
    assert f"{trip.animal.name} arrives in 2 min." in text_of(owner.get("/journal/"))


@aiming_at("species_kept")
def test_the_labs_point_to_the_cheapest_offer_that_helps(zoo, owner):
    page = owner.get("/labs/")
    offers = [offer for lab in page.context["labs"] for offer in lab.offers]
    price = min(offer.buy.price for offer in offers if offer.species.key == "duck")
    assert f"For your objective: Duck, ${price}. " in text_of(page)
    assert "what else you can do" not in text_of(page)
    Zoo.objects.filter(pk=zoo.pk).update(coins=0)
    assert f"this costs ${price}. See what else you can do" in text_of(owner.get("/labs/"))


@aiming_at("species_kept")
def test_the_labs_say_when_they_have_nothing_that_helps(zoo, owner):
    Site.objects.filter(kind=SiteKind.LAB).update(x=10**6)
    assert "No lab has what your objective needs" in text_of(owner.get("/labs/"))


@aiming_at("items_worn")
def test_the_bag_shows_what_fills_an_empty_slot(zoo, owner):
    first, _ = give_item(zoo), give_item(zoo)
    assert text_of(owner.get(reverse("ranger"))).count("Fills an empty slot") == 2
    equip(zoo.pk, first)
    assert "Fills an empty slot" not in text_of(owner.get(reverse("ranger")))


@aiming_at("items_worn")
def test_the_way_to_the_bag_goes_past_the_rest_of_the_page(zoo, owner):
    give_item(zoo)
    assert 'href="/ranger/#bag"' in owner.get("/journal/").text
    assert 'id="bag"' in owner.get("/ranger/").text


@aiming_at("auction_sales")
def test_an_awaited_sale_has_a_countdown(zoo, owner):
    put_up(zoo, ticks=20)
    run_ticks(3)
    assert "Your lot takes bids for another 17 min." in text_of(owner.get("/journal/"))
