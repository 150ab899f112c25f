"""Before paying, a player reads what a species wants of its habitat, and whether there is room."""

import pytest
from django.urls import reverse

from apps.content.queries import live_content
from apps.zoo.models import SpeciesNeeds
from apps.zoo.queries import estate_of
from apps.zoo.rules import facilities
from apps.zoo.rules.content import Kind
from tests.support.game import give_animal, new_zoo
from tests.support.labs import nearest_shelf
from tests.support.market import put_up
from tests.support.pages import set_ground, text_of
from tests.support.ranger import republish

RABBIT = "Room for each, in cells 2 Group 2 to 4 Likes Burrow, Feeder Companions Duck"


@pytest.fixture(params=["lab", "lot"])
def offer(request, zoo):
    """The address of a rabbit for sale."""
    if request.param == "lab":
        return f"/labs/?lab={nearest_shelf(zoo).site_id}"
    return reverse("lot", args=[put_up(new_zoo("seller")).id])


def test_an_offer_shows_the_needs_and_whether_one_more_would_crowd_the_habitat(owner, zoo, offer):
    set_ground(zoo, estate_of(zoo.pk).cells, "desert", 42)
    set_ground(zoo, [(1, 2), (2, 2), (3, 2), (4, 2)], "prairie", 18)
    give_animal(zoo, "rabbit", at=(1, 2))
    page = text_of(owner.get(offer))
    assert RABBIT in page
    assert "Suits your free cells You have room for it" in page

    republish(SpeciesNeeds, "rabbit", room=2.25)

    page = text_of(owner.get(offer))
    assert "Room for each, in cells 2.25" in page
    assert "Suits your free cells Its habitat would be crowded" in page


def test_an_offer_warns_when_the_food_store_can_serve_no_more(owner, zoo, offer):
    estate, warning = estate_of(zoo.pk), "Your food store is full"
    *others, last = [at for at in estate.cells if at not in estate.occupants()][
        : facilities.capacity(estate, live_content(), Kind.FOOD)
    ]
    for at in others:
        give_animal(zoo, "rabbit", at=at)
    assert warning not in text_of(owner.get(offer))

    give_animal(zoo, "rabbit", at=last)
    assert warning in text_of(owner.get(offer))


def test_the_encyclopaedia_shows_them_too(owner):
    assert RABBIT in text_of(owner.get(reverse("encyclopaedia")))
