"""The adviser names the limit, and the tick then pays what it promised."""

import html
import re

import pytest
from django.test import Client

from apps.cities.models import CityTuning
from apps.standing_orders.operations import set_animal_orders, set_food_order
from apps.zoo.models import BreedingTuning, Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.advice import advice_to, assert_it_pays_what_it_promises, follow, steady_zoo
from tests.support.api import Caller, failure
from tests.support.cities import add_city
from tests.support.game import building, give_animal, new_zoo, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import bring_home
from tests.support.pages import set_ground, text_of
from tests.support.ranger import republish
from tests.support.state import stored_state


@pytest.fixture
def zoo(db, monkeypatch):
    return steady_zoo(monkeypatch)


def crowd_the_gate(zoo):
    add_city(zoo, km=100, population=900_000, wealth=1.5)


def open_the_gates(zoo):
    add_city(zoo, km=100, population=400_000)
    for _ in range(5):
        actions.upgrade(zoo.pk, building(zoo, "ticket_office").id)


def fill_the_food_store(zoo):
    open_the_gates(zoo)
    for x in (1, 2, 3):
        give_animal(zoo, "rabbit", at=(x, 3), source=Source.BORN)
    give_animal(zoo, "duck")


def keep_a_single_rabbit(zoo):
    give_animal(zoo, "rabbit", at=(3, 3))


def keep_a_single_fox(zoo):
    """Of a level at which a lab's animals do not breed together."""
    actions.upgrade(zoo.pk, building(zoo, "research").id)
    give_animal(zoo, "fox", at=(3, 3))
    republish(BreedingTuning, outside_blood_level=2)


def part_the_pair(zoo):
    actions.place_animal(zoo.pk, estate_of(zoo.pk).animals[0].id, 2, 2)


def spoil_the_ground(zoo):
    set_ground(zoo, [(3, 2), (4, 2)], "savanna", 18)


def just_fill_the_gate(zoo):
    add_city(zoo, km=100, population=150_000, wealth=1.5)


SITUATIONS = {
    "DEMAND_RAISES_TICKETS": (just_fill_the_gate, ["advertise"]),
    "TICKET_OFFICE_FULL": (crowd_the_gate, ["upgrade"]),
    "NO_GIFT_SHOP": (open_the_gates, ["build"]),
    "TOO_FEW_VISITORS": (open_the_gates, ["advertise"]),
    "TOO_FEW_ANIMALS": (open_the_gates, ["buy_from_lab"]),
    "RESEARCH_TOO_LOW": (open_the_gates, ["upgrade", "buy_from_lab"]),
    "NOT_PLACED": (fill_the_food_store, ["upgrade", "place"]),
    "NO_MATE": (keep_a_single_rabbit, ["buy_from_lab"]),
    "NO_MATE at auction": (keep_a_single_fox, ["bid"]),
    "APART": (part_the_pair, ["move"]),
    "POOR_GROUND": (spoil_the_ground, ["move", "move"]),
    "DEAR_FOOD": (add_city, ["order_food"]),
}


@pytest.mark.parametrize("name", SITUATIONS)
def test_the_tick_pays_what_was_promised(zoo, name):
    arrange, steps = SITUATIONS[name]
    arrange(zoo)
    run_ticks(1)
    advice = advice_to(zoo)[name.split()[0]]
    assert [step["do"] for step in advice["steps"]] == steps
    assert_it_pays_what_it_promises(zoo, advice)


def test_the_worst_limit_comes_first_and_a_danger_before_it(zoo):
    crowd_the_gate(zoo)
    run_ticks(1)
    assert next(iter(advice_to(zoo))) == "TICKET_OFFICE_FULL"

    lonely = give_animal(zoo, "duck", at=(6, 5))

    [first, *_] = advice_to(zoo).values()
    assert (first["limit"], first["steps"][0]["animal"]) == ("IN_DANGER", lonely.id)
    assert first["coins"] > 0


def test_visitors_are_never_too_few_while_some_are_turned_away(zoo):
    just_fill_the_gate(zoo)
    run_ticks(1)
    advice = advice_to(zoo)
    assert "TICKET_OFFICE_FULL" in advice
    assert "TOO_FEW_VISITORS" not in advice


def test_a_limit_that_is_lifted_is_no_longer_named(zoo):
    assert "TICKET_OFFICE_FULL" not in advice_to(zoo)
    city = add_city(zoo)
    set_food_order(zoo.pk, city, 7)
    assert "DEAR_FOOD" not in advice_to(zoo)


def test_a_waiting_birth_asks_for_a_larger_nursery(zoo):
    set_animal_orders(zoo.pk, False, False, 1)
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        estate.zoo.sale_slots, estate.pairs[0].expecting = 0, True
        while lodging.free_places(estate, edit.content, Whereabouts.NURSERY):
            lodging.add_animal(estate, edit.content, "duck", Source.BORN, Whereabouts.NURSERY)
    births, advice = estate.zoo.births, advice_to(zoo)["NURSERY_FULL"]

    follow(zoo, *advice["steps"])

    assert (estate_of(zoo.pk).zoo.births, advice["babies"]) == (births + 1, 24 / 6)


def test_a_full_reception_is_named_when_it_holds_up_the_truck(zoo):
    give_animal(zoo, "rabbit")
    bring_home(buy_from_lab(zoo).animal_id)
    advice = advice_to(zoo)
    assert advice["TOO_FEW_ANIMALS"]["hold"]["code"] == "TRUCK_BUSY"

    follow(zoo, *advice["STUCK_IN_A_TRUCK"]["steps"])

    assert advice_to(zoo)["TOO_FEW_ANIMALS"]["hold"] is None


def test_no_animal_is_advised_that_would_have_no_safe_cell(zoo):
    free = estate_of(zoo.pk).cells.keys() - {(3, 2), (4, 2)}
    set_ground(zoo, free, "desert", 42)
    assert advice_to(zoo).keys() == {"NO_GIFT_SHOP"}


def test_a_city_in_the_fog_is_not_named(zoo):
    republish(CityTuning, reach_km=700)
    add_city(zoo, km=520, population=1_000_000, name="Hidden")
    run_ticks(1)
    assert "Hidden" not in Caller(zoo.owner).get("zoo/advice/").text
    Zoo.objects.update(map_level=3)
    assert "Hidden" in Caller(zoo.owner).get("zoo/advice/").text


def test_a_newcomer_is_told_to_place_the_pair_and_every_link_leads_somewhere(world):
    zoo = new_zoo("newcomer")
    (owner := Client()).force_login(zoo.owner)
    before = stored_state()

    page = owner.get("/adviser/")

    assert "What holds you back most An animal that is ready earns nothing" in text_of(page)
    assert stored_state() == before
    cards = page.text.partition('id="advice-list"')[2].partition("</main>")[0]
    links = re.findall(r'class="button[^"]*" href="([^"]+)"', cards)
    assert "Place here" in text_of(owner.get(html.unescape(links[0])))
    assert {owner.get(html.unescape(link)).status_code for link in links} == {200}


def test_an_upgrade_shows_the_day_before_and_after_even_to_the_penniless(zoo):
    crowd_the_gate(zoo)
    run_ticks(1)
    actions.grant(zoo.pk, coins=-estate_of(zoo.pk).zoo.coins)
    api, office = Caller(zoo.owner), building(zoo, "ticket_office").id
    (owner := Client()).force_login(zoo.owner)

    prospect = api.read(f"buildings/{office}/prospect/")

    before, after = prospect["before"], prospect["after"]
    # 20 places, then 40, each taken for 3 hours.
    assert (before["visitors"], after["visitors"]) == pytest.approx((160, 320))
    assert after["profit"] - before["profit"] == advice_to(zoo)["TICKET_OFFICE_FULL"]["coins"]
    page = text_of(owner.get(f"/zoo/?building={office}"))
    assert f"Visitors 160 320 Takings ${before['takings']:,.0f} ${after['takings']:,.0f}" in page
    assert "It pays for itself in" in page

    actions.grant(zoo.pk, coins=10**9)
    for _ in range(6):
        actions.upgrade(zoo.pk, office)
    assert failure(Caller(zoo.owner).get(f"buildings/{office}/prospect/")) == (409, "MAX_LEVEL")
    assert "Before" not in text_of(owner.get(f"/zoo/?building={office}"))
