"""No order sells a favourite or a novelty, or leaves it in danger. Waiting kills in 5 ticks."""

import pytest

from apps.core.rules.refusals import attempt
from apps.game.queries.audit import audit
from apps.genetics.rules.heredity import Genome
from apps.standing_orders.operations import set_animal_orders
from apps.standing_orders.rules import orders
from apps.trade.models import Lot
from apps.trade.operations import buying, selling
from apps.zoo.models import Animal
from apps.zoo.operations import actions
from apps.zoo.operations.store import acting
from apps.zoo.rules import bloodlines, lodging
from apps.zoo.rules.state import Source
from tests.support.api import Caller
from tests.support.game import place_starters, run_ticks
from tests.support.pages import text_of
from tests.support.sandbox import Sandbox
from tests.support.worlds import fixed_world

HURRIED = {
    "care_tuning": {"default": {"absence_ticks": 4, "return_ticks": 1, "survival_delay": 0}},
    "dangers": {"baby_unsold": {"ticks": 5}, "baby_not_placed": {"ticks": 5}},
    "species": {"rabbit": {"growth_ticks": 2, "breeding_ticks": 10_000}},
}
PRECIOUS = [{"favourite": True}, {"genome": Genome("golden", "golden")}]


@pytest.fixture
def world(db):
    yield fixed_world(**HURRIED)
    assert audit() == []


def baby_of_a_full_herd(place, **details):
    box = Sandbox(**HURRIED)
    box.couple()
    box.act(orders.plan_animal_orders, place, True, 2)
    return box, box.lodge(state="nursery", source=Source.BORN, baby=True, **details)


@pytest.mark.parametrize("details", PRECIOUS)
def test_a_precious_baby_waits_safely_while_a_plain_one_is_sold(details):
    box, baby = baby_of_a_full_herd(place=False, **details)
    plain = box.lodge(state="nursery", source=Source.BORN, baby=True)
    box.tick(30)
    assert (baby.state, baby.ready, baby.dangers, plain.state) == ("nursery", True, {}, "sold")


@pytest.mark.parametrize("details", PRECIOUS)
def test_it_is_placed_beyond_the_size_of_its_herd(details):
    box, baby = baby_of_a_full_herd(place=True, **details)
    box.tick(2)
    assert baby.state == "placed"
    assert not any(animal.dangers for animal in box.estate.animals)


def test_the_second_of_a_coat_is_surplus_and_so_is_a_former_favourite():
    box, baby = baby_of_a_full_herd(place=False, favourite=True, genome=Genome("black", "black"))
    second = box.lodge(state="nursery", source=Source.BORN, baby=True, genome=baby.genome)
    second.favourite = True
    box.tick(2)
    for each in baby, second:
        box.act(bloodlines.plan_favourite, each.id, False)
    box.act(orders.plan_animal_orders, False, True, 2)
    assert (baby.state, second.state) == ("nursery", "sold")


def test_without_the_order_it_waits_like_any_other_with_all_its_time():
    box, baby = baby_of_a_full_herd(place=False, favourite=True)
    box.tick(30)
    box.act(orders.plan_animal_orders, False, False, 2)
    assert baby.dangers == {"baby_not_placed": [30, 35]}


def add_baby(zoo, species, state, **details):
    with acting(zoo.pk) as (estate, edit):
        return lodging.add_animal(
            estate, edit.content, species, Source.BORN, state, baby=True, **details
        )


@pytest.fixture
def newborn(zoo):
    """On its own lot, since a duckling fills the nursery."""
    add_baby(zoo, "duck", "nursery")
    baby = add_baby(zoo, "rabbit", "for_sale")
    run_ticks(1)
    assert Lot.objects.get(status="open").animal_id == baby.id
    return Animal.objects.get(pk=baby.id)


@pytest.mark.parametrize("sells_unsold", [True, False])
def test_a_new_favourite_leaves_its_lot_and_waits_for_the_nursery(
    zoo, owner, newborn, sells_unsold
):
    actions.set_unsold_order(zoo.pk, sells_unsold)
    Caller(zoo.owner).do(f"animals/{newborn.pk}/favourite/", favourite=True)
    for _ in range(7):
        run_ticks(1)
        actions.note_presence(zoo.pk)
    newborn.refresh_from_db()
    assert (newborn.state, newborn.dangers, Lot.objects.get().status) == (
        "for_sale",
        {},
        "withdrawn",
    )
    assert "it waits safely for a place in the nursery" in text_of(owner.get("/market/my-lots/"))
    selling.sell_to_lab(zoo.pk, Animal.objects.get(species="duck").pk)
    newborn.refresh_from_db()
    assert newborn.state == "nursery"


def test_a_former_favourite_goes_back_on_sale_until_a_bid_makes_it_too_late(zoo, stranger, newborn):
    selling.set_favourite(zoo.pk, newborn.pk, True)
    selling.set_favourite(zoo.pk, newborn.pk, False)
    run_ticks(1)
    buying.place_bid(stranger.pk, Lot.objects.get(status="open").pk, 50)
    assert attempt(selling.set_favourite, zoo.pk, newborn.pk, True).code == "TOO_LATE_TO_KEEP"
    assert not Animal.objects.filter(favourite=True)


def test_the_orders_screen_says_what_becomes_of_it(zoo, owner):
    place_starters(zoo)
    add_baby(zoo, "rabbit", "nursery", favourite=True, grown=True, ready=True)
    set_animal_orders(zoo.pk, False, True, 1)
    page = text_of(owner.get("/orders/"))
    assert "Your keepers will not sell it, and it is safe in the nursery." in page
