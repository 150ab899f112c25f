"""An objective of the layout opens the very tool, with a button that does the errand."""

import html
import re

import pytest
from django.urls import reverse

from apps.content.queries import live_content
from apps.objectives.models import Objective
from apps.objectives.queries import steps_left
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import block
from tests.support.game import give_animal
from tests.support.pages import forms_in, post, set_ground
from tests.support.ranger import republish


def first_step(zoo):
    return steps_left(estate_of(zoo.pk), live_content())[0]


def follow_the_link(owner, route, **typed):
    card = owner.get("/zoo/").text.partition('id="objective"')[2].partition("</section>")[0]
    link = html.unescape(re.search(r'href="(/zoo/\?[^"]+)"', card)[1])
    forms = forms_in(owner.get(link).text)
    address, fields = next(form for form in forms if re.fullmatch(route, form[0]))
    post(owner, address, **fields | typed)


@pytest.fixture
def aim_at(zoo):
    """Its two rabbits fill a prairie of two cells in the middle of a forest."""
    set_ground(zoo, estate_of(zoo.pk).cells, "forest", 18)
    set_ground(zoo, block(3, 3, 2, 1), "prairie", 18)
    for x in (3, 4):
        give_animal(zoo, "rabbit", at=(x, 3))
    actions.grant(zoo.pk, coins=10_000, research=100)
    Objective.objects.exclude(key="place_pair").update(retired=True)
    return lambda goal: republish(Objective, "place_pair", goal=goal, target=1)


@pytest.mark.parametrize(
    ("goal", "route"), [("amenities", "decorate"), ("decorations_unlocked", "unlock_decoration")]
)
def test_one_button_meets_it(owner, zoo, aim_at, goal, route):
    aim_at(goal)
    follow_the_link(owner, reverse(route))
    assert first_step(zoo).met


def test_the_habitat_to_name_is_the_one_with_animals(owner, zoo, aim_at):
    aim_at("habitats_named")
    follow_the_link(owner, reverse("name_habitat", args=[0]).replace("0", r"\d+"), name="Warren")
    assert estate_of(zoo.pk).cells[3, 3].habitat_name == "Warren"


def test_a_full_habitat_is_landscaped_before_it_is_enriched(owner, zoo, aim_at):
    aim_at("animals_enriched")
    actions.build(zoo.pk, "biome_workshop", 6, 5)
    follow_the_link(owner, reverse("biome"))
    follow_the_link(owner, reverse("decorate"))
    assert first_step(zoo).met
