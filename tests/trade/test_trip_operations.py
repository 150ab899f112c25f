from functools import partial

import pytest

from apps.content.queries import live_content
from apps.core.rules.refusals import NotFound, Refusal
from apps.game.operations.setup import set_up
from apps.game.queries.audit import audit
from apps.trade.models import Delivery
from apps.trade.operations.deliveries import airlift, deliver, open_heliport
from apps.trade.operations.labs import buy_offer
from apps.trade.operations.selling import sell_to_lab
from apps.trade.queries.roads import busy_routes_in_view, deliveries_in_view
from apps.trade.rules import labs
from apps.world.models import Site
from apps.zoo.models import JournalEntry, LedgerLine
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of, zoo_with_site
from tests.support.cities import skip_to
from tests.support.content import fixed_tables
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab, nearest_shelf
from tests.support.races import race


@pytest.fixture
def airfield(zoo):
    """A zoo with a heliport, $600 and an empty reception."""
    place_starters(zoo)
    actions.grant(zoo.pk, research=2500)
    open_heliport(zoo.pk)
    return zoo


def arrivals():
    return JournalEntry.objects.filter(code="DELIVERY_COMPLETE")


def test_the_price_and_arrival_shown_are_kept_on_a_rough_road(db):
    rough = {"tolled_roads": 1, "mountain_speed": 0.5, "rush_speed": 0.5, "rush_km": 300}
    set_up(
        1,
        fixed_tables(
            trade_tuning={"default": rough},
            world_tuning={"default": {"jam_chance": 0.5, "weather_ticks": 2}},
            weathers={"rain": {"weight": 2}},
        ),
    )
    zoo = new_zoo("owner")
    place_starters(zoo)
    skip_to(5)
    shelf = nearest_shelf(zoo)
    shown = labs.plan_purchase(estate_of(zoo.pk), live_content(), shelf, "duck", 5)
    assert "RUSH_HOUR" in [delay.name for delay in shown.trip.delays]
    buy_from_lab(zoo)
    assert (shown.total, estate_of(zoo.pk).zoo.coins) == (152, 600 - 152)
    assert LedgerLine.objects.get(code="TOLL").amount == -2
    run_ticks(shown.trip.ticks)
    assert (arrivals().get().tick, audit()) == (5 + shown.trip.ticks, [])


def test_a_purchase_by_air_is_home_at_once(airfield):
    duck = buy_offer(airfield.pk, nearest_shelf(airfield).site_id, "duck", by_air=True)
    estate = estate_of(airfield.pk)
    assert (estate.animal(duck.id).state, estate.zoo.coins) == ("reception", 600 - 150 - 100)
    assert (Delivery.objects.count(), audit()) == (0, [])


def test_an_airlifted_animal_arrives_once_and_frees_its_truck(airfield, stranger):
    delivery = buy_from_lab(airfield)
    with pytest.raises(NotFound):
        airlift(stranger.pk, delivery.animal_id)
    assert airlift(airfield.pk, delivery.animal_id).state == "reception"
    deliver([delivery.pk], delivery.arrives_at)
    buy_from_lab(airfield)
    assert (arrivals().count(), estate_of(airfield.pk).zoo.coins, audit()) == (1, 200, [])


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_airlifts_racing_the_arrival_unload_once_and_charge_only_if_they_win(airfield):
    delivery = buy_from_lab(airfield)
    lift = partial(airlift, airfield.pk, delivery.animal_id)
    *lifts, _ = race(lift, lift, partial(deliver, [delivery.pk], 1))
    refused = [each.code for each in lifts if isinstance(each, Refusal)]
    assert refused in (["NOT_ON_THE_ROAD"], ["NOT_ON_THE_ROAD"] * 2)
    assert estate_of(airfield.pk).zoo.coins == 450 - 100 * (2 - len(refused))
    assert (arrivals().count(), Delivery.objects.count(), audit()) == (1, 0, [])


def test_a_route_is_busy_from_two_trips_and_fades(airfield):
    actions.grant(airfield.pk, 1000)

    def traffic(tick=0):
        return [route.traffic for route in busy_routes_in_view(airfield, live_content(), tick)]

    seen = []
    for _ in range(4):
        sell_to_lab(airfield.pk, airlift(airfield.pk, buy_from_lab(airfield).animal_id).id)
        seen.append(traffic())
    assert seen == [[], [2], [3], [4]]
    assert (traffic(1440), traffic(1441)) == ([2], [])


def test_trucks_and_routes_show_only_with_both_ends_in_view(airfield, stranger):
    airlift(airfield.pk, buy_from_lab(airfield).animal_id)
    delivery = buy_from_lab(airfield)

    def counts():
        watcher, content = zoo_with_site(stranger.pk), live_content()
        return len(deliveries_in_view(watcher, content)), len(
            busy_routes_in_view(watcher, content, 0)
        )

    for lab_km, zoo_km, shown in [(500, 500, 1), (501, 500, 0), (500, 501, 0)]:
        for site_id, km in ((delivery.origin_id, lab_km), (airfield.site_id, -zoo_km)):
            Site.objects.filter(pk=site_id).update(x=stranger.site.x + km, y=stranger.site.y)
        assert counts() == (shown, shown)
