"""The objective in view: the way that it shows, and what it waits for."""

import pytest

from apps.game.operations.setup import set_up
from tests.pages.support import starters, text_of
from tests.support.content import fixed_tables
from tests.support.game import place_starters, run_ticks
from tests.support.labs import order
from tests.support.market import put_up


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


@aiming_at("auction_purchases")
def test_a_busy_truck_leads_to_the_market_and_not_to_bids(zoo, owner):
    order(zoo)
    assert "Visit the market" in text_of(owner.get("/zoo/"))


@aiming_at("lab_animals_placed")
def test_an_awaited_animal_has_a_countdown(zoo, owner):
    place_starters(zoo)
    trip = order(zoo)
    run_ticks(trip.arrives_at - trip.left_at - 2)
    assert f"{trip.animal.name} arrives in 2 min." in text_of(owner.get("/journal/"))
