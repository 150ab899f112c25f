"""Whatever starts a danger, for any animal, is marked and asks first."""

import pytest
from django.urls import reverse

from apps.trade.operations.buying import place_bid
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.api import Caller
from tests.support.game import give_animal, new_zoo, place_starters, run_ticks
from tests.support.labs import nearest_shelf
from tests.support.map_pages import client_of
from tests.support.market import expire_at, put_up
from tests.support.pages import (
    confirm,
    forms_in,
    marks_on,
    question_on,
    send,
    set_ground,
    starters,
    text_of,
)
from tests.support.state import stored_state
from tests.support.worlds import fixed_world


@pytest.fixture
def zoo(zoo):
    set_ground(zoo, estate_of(zoo.pk).cells, "prairie", 18)
    return zoo


def dangers_in(zoo):
    return {(each.name, cause) for each in estate_of(zoo.pk).animals for cause in each.dangers}


def fill_the_food_store(zoo):
    """Returns one that waits, and the last to have come, whom the store serves last."""
    waiting = give_animal(zoo, "rabbit")
    place_starters(zoo)
    return waiting, [give_animal(zoo, "rabbit", at=(x, 3)) for x in (2, 3, 4)][-1]


def placing_a_sixth(zoo, stranger):
    sixth, last = fill_the_food_store(zoo)
    return reverse("place", args=[sixth.id]), {"x": 5, "y": 3}, last, "hunger"


def parting_a_pair(zoo, stranger):
    first, second = place_starters(zoo)
    give_animal(zoo, "duck", at=(1, 5))
    give_animal(zoo, "duck", at=(2, 5))
    return reverse("place", args=[first.id]), {"x": 1, "y": 4}, second, "alone"


def listing_a_companion(zoo, stranger):
    first, second = place_starters(zoo)
    terms = {"opening_price": 40, "ticks": 240}
    return reverse("open_lot", args=[first.id]), terms, second, "alone"


def selling_a_companion(zoo, stranger):
    first, second = place_starters(zoo)
    return reverse("sell", args=[first.id]), {}, second, "alone"


def demolishing_a_food_store(zoo, stranger):
    actions.grant(zoo.pk, coins=10_000)
    store = actions.build(zoo.pk, "food", 6, 5)
    sixth, last = fill_the_food_store(zoo)
    actions.place_animal(zoo.pk, sixth.id, 5, 3)
    return reverse("demolish", args=[store.id]), {}, last, "hunger"


def withdrawing_to_a_full_reception(zoo, stranger):
    lot = put_up(zoo)
    animal = estate_of(zoo.pk).animal(lot.animal_id)
    return reverse("withdraw_lot", args=[lot.id]), {}, animal, "not_taken_back"


def refusing_a_bid(zoo, stranger):
    lot = put_up(zoo)
    place_bid(stranger.pk, lot.id, 60)
    expire_at(lot.ends_at)
    animal = estate_of(zoo.pk).animal(lot.animal_id)
    return reverse("refuse_bid", args=[lot.id]), {}, animal, "not_taken_back"


def cancelling_the_order_for_unsold_babies(zoo, stranger):
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        baby = lodging.add_animal(
            estate, edit.content, "rabbit", Source.BORN, Whereabouts.FOR_SALE, baby=True
        )
    return reverse("unsold_order"), {"on": 0}, baby, "baby_unsold"


@pytest.mark.parametrize(
    "arrange",
    [
        placing_a_sixth,
        parting_a_pair,
        listing_a_companion,
        selling_a_companion,
        demolishing_a_food_store,
        withdrawing_to_a_full_reception,
        refusing_a_bid,
        cancelling_the_order_for_unsold_babies,
    ],
)
def test_one_question_names_the_danger_that_a_yes_then_starts(zoo, stranger, owner, arrange):
    url, fields, victim, cause = arrange(zoo, stranger)
    before = stored_state()

    page = owner.get(send(owner, url, **fields).url)

    assert f"This puts in danger: {victim.name}. Cause:" in question_on(page)
    assert stored_state() == before
    assert "ask=" not in confirm(owner, page).url
    assert (victim.name, cause) in dangers_in(zoo)
    assert stored_state() != before


def test_a_yes_does_not_cover_a_danger_that_it_was_not_shown(zoo, stranger, owner):
    url, fields, _, _ = parting_a_pair(zoo, stranger)
    page = owner.get(send(owner, url, **fields).url)
    set_ground(zoo, [(1, 4)], "prairie", 40)

    again = owner.get(confirm(owner, page).url)

    assert "wrong temperature" in question_on(again)
    assert not dangers_in(zoo)


def test_the_starters_are_placed_side_by_side_with_no_question(zoo, owner):
    for animal, x in zip(starters(zoo), (3, 4), strict=True):
        assert marks_on(owner.get(f"/zoo/?animal={animal.id}&move=1"))[x, 2] == "good"
        assert send(owner, reverse("place", args=[animal.id]), x=x, y=2).url == "/zoo/"


@pytest.mark.parametrize("arrange", [placing_a_sixth, parting_a_pair])
def test_a_cell_that_harms_another_is_marked_and_its_panel_is_the_question(zoo, owner, arrange):
    url, to, victim, cause = arrange(zoo, None)
    animal_id, at = int(url.split("/")[2]), (to["x"], to["y"])
    spots = Caller(zoo.owner).read(f"animals/{animal_id}/spots/")
    [spot] = [each for each in spots if (each["x"], each["y"]) == at]

    page = owner.get(f"/zoo/?animal={animal_id}&move=1&to={at[0]}_{at[1]}")

    assert marks_on(page)[at] == "bad"
    assert f"This puts in danger: {victim.name}." in text_of(page)
    assert spot["harmful"]
    assert spot["endangers"] == [{"animal": victim.id, "cause": cause}]
    owner.post(url, dict(forms_in(page.text))[url])
    assert dangers_in(zoo) == {(victim.name, cause)}


def test_spending_the_money_for_the_next_meal_asks_first(db):
    fixed_world(care_tuning={"default": {"ration_price": 10_000}})
    poor = new_zoo("owner")
    _, second = place_starters(poor)
    run_ticks(1)
    Zoo.objects.update(coins=20_000, hourly_takings=1)
    client = client_of(poor)

    page = client.get(send(client, reverse("buy_cell"), shown_coins=200).url)

    assert f"will put in danger: {second.name}. Cause: hunger." in question_on(page)
    assert "ask=" not in confirm(client, page).url
    assert estate_of(poor.pk).zoo.coins == 19_800


def test_one_more_animal_than_visitors_can_see_asks_first(db):
    # The 96 local visitors of a day see two animals.
    fixed_world(care_tuning={"default": {"seen_per_visitor": 0.025}})
    quiet = new_zoo("owner")
    set_ground(quiet, estate_of(quiet.pk).cells, "prairie", 18)
    place_starters(quiet)
    run_ticks(1)
    Zoo.objects.update(leaving=[])
    third, client = give_animal(quiet, "rabbit"), client_of(quiet)

    page = client.get(send(client, reverse("place", args=[third.id]), x=4, y=4).url)

    assert f"will put in danger: {third.name}. Cause: no visitors." in question_on(page)


def test_buying_a_species_above_the_research_centre_asks_after_any_price_unseen(db):
    fixed_world(species={"duck": {"level": 2}})
    buyer = new_zoo("owner")
    Zoo.objects.update(unlocked_level=2, coins=10_000)
    client, url = client_of(buyer), reverse("buy_offer", args=[nearest_shelf(buyer).site_id])

    price = client.get(send(client, url, key="duck").url)
    risk = client.get(confirm(client, price).url)

    assert "Cause: research too low." in question_on(risk)
    assert "Things have changed" not in text_of(risk)
    assert len(estate_of(buyer.pk).animals) == 2
    confirm(client, risk)
    assert len(estate_of(buyer.pk).animals) == 3
