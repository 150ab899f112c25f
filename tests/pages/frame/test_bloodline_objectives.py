"""An objective of breeding opens the very tool, and the scripted player can run its errand."""

import html
import re

import pytest

from apps.content.queries import live_content
from apps.objectives.models import ClaimedObjective, Objective
from apps.objectives.queries import steps_left
from apps.simulation.pacing.player import Player
from apps.zoo.queries import estate_of
from tests.support.breeder import CARRIER, couple, rabbit
from tests.support.pages import forms_in, post, set_ground
from tests.support.ranger import republish


def first_step(zoo):
    return steps_left(estate_of(zoo.pk), live_content())[0]


def link_of(owner):
    card = owner.get("/zoo/").text.partition('id="objective"')[2].partition("</section>")[0]
    return html.unescape(re.search(r'class="button[^"]*" href="([^"]+)"', card)[1])


@pytest.fixture
def aim_at(zoo):
    set_ground(zoo, estate_of(zoo.pk).cells, "prairie", 18)
    Objective.objects.exclude(key="place_pair").update(retired=True)
    return lambda goal: republish(Objective, "place_pair", goal=goal, target=1)


@pytest.mark.parametrize(("goal", "route"), [("animals_named", "name"), ("animals_tested", "test")])
def test_one_form_meets_it(owner, zoo, aim_at, goal, route):
    couple(zoo)
    aim_at(goal)
    url, _, part = link_of(owner).partition("#")
    [(address, fields), *_] = forms_in(owner.get(url).text.partition(f'id="{part}"')[2])
    assert address.endswith(f"/{route}/")
    post(owner, address, **fields | {"name": "Clover"})
    assert first_step(zoo).met


def test_one_carrier_leads_to_its_species_in_the_studbook(owner, zoo, aim_at):
    couple(zoo, CARRIER, tested=True)
    aim_at("rare_coats_bred")
    assert link_of(owner) == "/studbook/?level=1#species-rabbit"


@pytest.mark.parametrize("goal", ["animals_named", "animals_tested"])
def test_the_scripted_player_meets_it(zoo, aim_at, goal):
    couple(zoo)
    aim_at(goal)
    assert Player(zoo, live_content()).follow_objectives(0) == 1
    assert ClaimedObjective.objects.get(zoo=zoo).key == "place_pair"


def test_the_scripted_player_pairs_its_carriers(owner, zoo, aim_at):
    ada, _ = couple(zoo, CARRIER, tested=True)
    cleo = rabbit(zoo, "Cleo", (6, 5), CARRIER, tested=True)
    aim_at("rare_coats_bred")
    assert Player(zoo, live_content()).follow_objectives(0) == 2
    assert link_of(owner) == f"/animals/{ada.id}/bloodline/?with={cleo.id}#odds"
    assert first_step(zoo).errand.hold.code == "CARRIERS_PAIRED"
