"""The first hour, on the shipped content, for a player who follows the objectives."""

import pytest

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal, attempt
from apps.game.operations.setup import set_up
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.trade.models import Lot
from apps.trade.operations.labs import buy_offer
from apps.trade.operations.selling import accept_bid, list_animal
from apps.trade.queries.labs import shelves_in_view
from apps.trade.queries.prices import references
from apps.trade.rules.lots import Terms
from apps.world.queries import the_world
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.placement import plan_placement
from tests.support.game import new_zoo, place_starters


def place_whoever_is_ready(zoo):
    estate = estate_of(zoo.pk)
    for animal in [each for each in estate.animals if each.ready]:
        plans = [
            attempt(plan_placement, estate, live_content(), animal.id, *at) for at in estate.cells
        ]
        there = next(p.there for p in plans if not isinstance(p, Refusal) and not p.dangers)
        actions.place_animal(zoo.pk, animal.id, there.x, there.y)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_takings_by_tick_2_a_purchase_by_12_a_birth_by_40_and_a_sale_by_90(db, seed):
    set_up(seed)
    zoo = new_zoo("newcomer")
    purse = zoo.coins
    place_starters(zoo)
    run_tick()
    assert estate_of(zoo.pk).zoo.coins > purse

    run_tick()
    nearest = shelves_in_view(zoo, live_content(), the_world())[0]
    buy_offer(zoo.pk, nearest.site_id, next(o.key for o in nearest.offers if o.always))
    while run_tick() < 12:
        pass
    place_whoever_is_ready(zoo)
    assert len(estate_of(zoo.pk).placed) == 3

    while run_tick() < 40:
        pass
    assert estate_of(zoo.pk).zoo.births >= 1

    while not (grown := [a for a in estate_of(zoo.pk).animals_in("nursery") if a.ready]):
        run_tick()
    lot = list_animal(zoo.pk, grown[0].id, Terms(references(live_content()).of(grown[0].species)))
    while not Lot.objects.filter(pk=lot.id, status="deciding").exists():
        assert run_tick() <= 90
    assert accept_bid(zoo.pk, lot.id).status == "sold"
    assert audit() == []
