"""Genes are rolled once, and nothing that is forgotten later changes them."""

import pytest
from django.db.models import F

from apps.content.queries import live_content
from apps.game.operations.account_deletion import erase_account
from apps.game.operations.tick import run_tick
from apps.lifecycle import registry
from apps.lifecycle.steps import Pruning
from apps.trade.operations.buying import buy_now
from apps.trade.operations.selling import list_animal, sell_to_lab
from apps.trade.rules.lots import Terms
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import actions, bloodlines
from apps.zoo.queries import estate_of
from tests.support import worlds
from tests.support.api import Caller, failure
from tests.support.game import STARTER_CELLS, place_starters, run_ticks
from tests.support.labs import nearest_shelf
from tests.support.market import bring_home
from tests.support.state import undone
from tests.support.stud import LIVELY, baby_of, stud


@pytest.fixture
def world(db):
    return worlds.fixed_world(
        genetics_tuning={"default": LIVELY},
        species={"rabbit": {"breeding_ticks": 2}},
        seasons={"spring": {"breeding_chance": 1}},
    )


def newest(zoo):
    return estate_of(zoo.pk).animals[-1]


def test_a_birth_is_the_same_when_its_tick_is_replayed_or_put_off(zoo):
    for cell in STARTER_CELLS:
        parent = actions.place_animal(zoo.pk, stud(zoo, "common", "albino").id, *cell)

    def first_born():
        for _ in range(30):
            run_tick()
            if newest(zoo).baby:
                return newest(zoo).genome
        pytest.fail("no birth")

    with undone():
        genome = first_born()
    with undone():
        assert first_born() == genome
    actions.pause_pair(zoo.pk, parent.id, True)
    bloodlines.name_animal(zoo.pk, parent.id, "Lucky")
    run_ticks(3)
    actions.pause_pair(zoo.pk, parent.id, False)
    assert first_born() == genome
    assert genome.genes != parent.genes


def test_a_purchase_from_a_lab_is_the_same_on_each_try(zoo):
    api, route = Caller(zoo.owner), f"labs/{nearest_shelf(zoo).site_id}/buy/"
    with undone():
        api.post(route, {"offer": "duck"})
        genome = newest(zoo).genome
    assert failure(api.post(route, {"offer": "duck"}, **{"Price-Limit": "1"}))[1] == "COSTS_MORE"
    run_ticks(1)

    answers = [api.post(route, {"offer": "duck"}, **{"Idempotency-Key": "k"}) for _ in range(2)]

    assert answers[0].json() == answers[1].json()
    assert [each.genome for each in estate_of(zoo.pk).animals[2:]] == [genome]
    assert genome.genes != "1" * 18


def test_inbreeding_outlasts_pruned_ancestors_and_a_deleted_account(zoo, stranger):
    """First cousins, bred by a player who then leaves, make 1/16 in the zoo that bought them."""
    founders = stud(stranger), stud(stranger)
    siblings = [baby_of(stranger, *founders) for _ in range(2)]
    cousins = [baby_of(stranger, each, stud(stranger)) for each in siblings]
    actions.grant(zoo.pk, 5000)
    place_starters(zoo)
    for each, cell in zip(cousins, [(3, 3), (5, 3)], strict=True):
        buy_now(zoo.pk, list_animal(stranger.pk, each.id, Terms(100, buy_now=100)).id)
        bring_home(each.id)
        actions.place_animal(zoo.pk, each.id, *cell)
    for each in founders:
        sell_to_lab(stranger.pk, each.id)

    def inbreeding():
        with undone():
            return baby_of(zoo, *cousins).inbreeding

    assert inbreeding() == 0.0625
    erase_account(stranger.owner)
    assert inbreeding() == 0.0625
    Zoo.objects.update(clock=F("clock") + 10**6)
    registry.prune(Pruning([zoo.pk, stranger.pk], live_content(), 10**6))
    assert not Animal.objects.filter(pk__in=[each.id for each in founders]).exists()
    assert inbreeding() == 0.0625
