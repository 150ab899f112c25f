"""Advice on the layout: each kind is followed, and the tick then pays what it promised."""

import html
import re

import pytest
from django.test import Client

from apps.adviser.rules import laying_out
from apps.adviser.rules.case import Case
from apps.adviser.rules.forecast import Surroundings
from apps.zoo.models import DecorationKind, HabitatTuning, LandTuning, SpeciesNeeds
from apps.zoo.operations import actions, habitats
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import BuildingState, CellState, Source, block
from tests.support.advice import advice_to, assert_it_pays_what_it_promises, steady_zoo
from tests.support.api import Caller
from tests.support.cities import add_city
from tests.support.content import starter_content
from tests.support.game import building, give_animal, run_ticks
from tests.support.pages import set_ground, text_of
from tests.support.ranger import republish
from tests.support.sandbox import Sandbox

LAYOUT_COUNTS = {
    "least_appeal": 0.5,
    "most_appeal": 3,
    "far_appeal": 0.3,
    "shop_bonus": 0.6,
    "without_companion": 1,
}


@pytest.fixture
def zoo(db, monkeypatch):
    """Its rabbits stand on (3, 2) and (4, 2), on the one prairie. The ticket office is (2, 1)."""
    zoo = steady_zoo(monkeypatch, habitat_tuning={"default": LAYOUT_COUNTS})
    add_city(zoo, km=100, population=100_000)
    for kind, levels in (("ticket_office", 5), ("food", 1), ("research", 1)):
        for _ in range(levels):
            actions.upgrade(zoo.pk, building(zoo, kind).id)
    return zoo


def fence_in(zoo, cells):
    """The prairie is left with these cells, and the rest is forest."""
    set_ground(zoo, estate_of(zoo.pk).cells.keys() - set(cells), "forest", 18)


def move_the_pair(zoo, *cells):
    for animal, at in zip(estate_of(zoo.pk).placed, cells, strict=True):
        actions.place_animal(zoo.pk, animal.id, *at)


def lock_enrichment(points):
    for key in ("burrow", "feeder"):
        republish(DecorationKind, key, research_points=points)


def leave_it_bare(zoo):
    pass


def lock_all_enrichment(zoo):
    lock_enrichment(20)
    actions.grant(zoo.pk, research=20)


def crowd_them_at_the_edge(zoo):
    move_the_pair(zoo, (3, 5), (4, 5))
    fence_in(zoo, [(3, 5), (4, 5)])
    republish(LandTuning, biome_price=100_000)


def crowd_them_inland(zoo):
    fence_in(zoo, [(3, 2), (4, 2)])


def let_a_fox_in(zoo):
    set_ground(zoo, block(5, 2, 2, 4), "forest", 18)
    give_animal(zoo, "fox", at=(4, 3))


def scatter_the_ducks(zoo):
    set_ground(zoo, block(5, 2, 1, 4), "desert", 18)
    for at in ((4, 3), (4, 4), (6, 3)):
        give_animal(zoo, "duck", at=at, source=Source.BORN)


def mix_two_full_habitats(zoo):
    """Each holds one animal of the other's species."""
    set_ground(zoo, estate_of(zoo.pk).cells, "desert", 42)
    set_ground(zoo, [(2, 2), (3, 2), (4, 2), (2, 4), (3, 4), (4, 4)], "prairie", 18)
    for species, at in (("duck", (2, 2)), ("duck", (2, 4)), ("duck", (3, 4)), ("rabbit", (4, 4))):
        give_animal(zoo, species, at=at, source=Source.BORN)


def house_them_on_poor_ground(zoo):
    set_ground(zoo, [(3, 2), (4, 2)], "savanna", 18)


def keep_them_far_away(zoo):
    move_the_pair(zoo, (5, 5), (6, 5))
    fence_in(zoo, block(5, 4, 2, 2))


def open_a_shop_in_a_corner(zoo):
    keep_them_far_away(zoo)
    actions.build(zoo.pk, "gift_shop", 1, 2)


SITUATIONS = {
    "NO_ENRICHMENT": (leave_it_bare, ["decorate"]),
    "NO_ENRICHMENT locked": (lock_all_enrichment, ["unlock", "decorate"]),
    "NO_ENRICHMENT with no free cell": (crowd_them_at_the_edge, ["buy_cell", "decorate"]),
    "CROWDED": (crowd_them_at_the_edge, ["buy_cell", "buy_cell"]),
    "CROWDED inland": (crowd_them_inland, ["build", "landscape", "landscape"]),
    "FRIGHTENED": (let_a_fox_in, ["move"]),
    "AWAY_FROM_HERD": (scatter_the_ducks, ["move"]),
    "AWAY_FROM_HERD with no free cell": (mix_two_full_habitats, ["swap"]),
    "WRONG_HABITAT": (house_them_on_poor_ground, ["move", "move"]),
    "LONG_WALK": (keep_them_far_away, ["decorate"]),
    "SHOP_OUT_OF_THE_WAY": (open_a_shop_in_a_corner, ["move_building"]),
    "FAR_FROM_THE_GATE": (keep_them_far_away, ["move_building"]),
}


@pytest.mark.parametrize("name", SITUATIONS)
def test_the_tick_pays_what_was_promised_and_each_step_has_a_link(zoo, name):
    arrange, steps = SITUATIONS[name]
    limit = name.split()[0]
    arrange(zoo)
    run_ticks(1)
    advice = advice_to(zoo)[limit]
    assert [step["do"] for step in advice["steps"]] == steps

    (owner := Client()).force_login(zoo.owner)
    card = owner.get("/adviser/").text.partition(f'id="{limit.lower()}"')[2].partition("</ol>")[0]
    links = [html.unescape(link) for link in re.findall(r'href="(/zoo/[^"]+)"', card)]
    assert len(links) == len(steps)
    assert "{}_{}".format(*advice["steps"][-1]["cell"]) in links[-1]
    assert owner.get(links[0]).status_code == 200

    # A day lets in whole visitors, so it may have one more or less than its forecast.
    today = Caller(zoo.owner).read("zoo/advice/")["today"]
    assert_it_pays_what_it_promises(zoo, advice, today["takings"] / today["visitors"])


def test_an_unlock_waits_for_its_research_points(zoo):
    lock_enrichment(900)
    advice = advice_to(zoo)["NO_ENRICHMENT"]
    assert (advice["points"], advice["hold"]["code"]) == (900, "NOT_ENOUGH_RESEARCH")
    (owner := Client()).force_login(zoo.owner)
    assert "Research points 900" in text_of(owner.get("/adviser/"))


def test_a_habitat_that_lacks_nothing_gets_no_advice(zoo):
    habitats.decorate(zoo.pk, "burrow", 1, 5)
    habitats.decorate(zoo.pk, "feeder", 2, 5)
    assert advice_to(zoo).keys().isdisjoint(name.split()[0] for name in SITUATIONS)


def test_no_animal_is_advised_that_would_crowd_the_others_into_a_loss(zoo):
    buying = {"TOO_FEW_ANIMALS", "NO_MATE", "RESEARCH_TOO_LOW"}
    paddock = block(3, 2, 2, 2)
    set_ground(zoo, estate_of(zoo.pk).cells.keys() - set(paddock), "desert", 42)
    give_animal(zoo, "rabbit", at=(3, 3))
    republish(SpeciesNeeds, "rabbit", room=1)
    assert "NO_MATE" in advice_to(zoo)

    # A fourth rabbit would be one too many for the group and the room, though it would breed.
    republish(SpeciesNeeds, "rabbit", room=1.4, smallest_group=1, largest_group=1)
    republish(HabitatTuning, appeal_exponent=10, least_appeal=0.01, crowded_share=0.7)
    assert buying.isdisjoint(advice_to(zoo))


def test_the_trials_are_few_however_large_the_zoo():
    box = Sandbox()
    box.content = starter_content()
    pens = [("forest", "fox"), ("prairie", "rabbit"), ("savanna", "sheep")]
    for x, y in block(1, 1, 14, 14):
        biome, _ = pens[(x // 3 + y // 3) % 3]
        box.estate.cells[x, y] = CellState(0, box.zoo.id, x, y, biome, 18)
    box.estate.buildings += [BuildingState(0, 1, "food", x, 1, 7) for x in range(7, 14)]
    box.estate.buildings.append(BuildingState(0, 1, "gift_shop", 14, 1))
    box.building("research", 2)
    for x, y in block(1, 2, 14, 13):
        if (x + y) % 2:
            animal = box.ask(
                lodging.add_animal, pens[(x * y) % 3][1], Source.LAB, "placed", x=x, y=y
            )
            animal.id = -animal.serial
    box.review()
    case = Case(box.estate, box.content, Surroundings(1), None, set(), [], None)
    enquiries = "enrichment", "room", "rehousing", "walk", "gift_shop", "gate"

    tried = [len(list(getattr(laying_out, name)(case))) for name in enquiries]

    assert all(tried)
    assert sum(tried) <= 40
