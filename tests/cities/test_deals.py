import pytest

from apps.cities.models import CityRelations, RunningCampaign
from apps.cities.operations.deals import buy_food, credit_visitors, start_campaign
from apps.cities.operations.events import start_event
from apps.cities.rules import deals
from apps.cities.rules.content import Campaign
from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal
from apps.game.queries.audit import audit
from apps.zoo.models import LedgerLine, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.cities import SUMMER, add_city, lone_zoo, outlook, skip_to, told
from tests.support.content import fixed_content
from tests.support.game import run_ticks
from tests.support.state import stored_state, undone

pytestmark = pytest.mark.django_db
ROOMY = {"ticket_office": {"capacity": 1000}}


def coins(zoo):
    return estate_of(zoo.pk).zoo.coins


def refusal(action, *args):
    with pytest.raises(Refusal) as raised:
        action(*args)
    return raised.value


def gain(zoo, city, key="television"):
    content, seen = live_content(), outlook(zoo)
    campaign = content.get(Campaign, key)
    return deals.expected_gain(estate_of(zoo.pk).zoo, content, seen, seen.flow_from(city), campaign)


def credit(zoo, admitted):
    Zoo.objects.update(admitted_total=admitted)
    influxes = [flow.influx for flow in outlook(zoo).flows]
    credit_visitors(live_content(), [(estate_of(zoo.pk).zoo, influxes)], 1)
    return outlook(zoo).relations


def test_each_campaign_has_its_price_and_replaces_a_weaker_one_in_its_own_city():
    zoo = lone_zoo()
    city, other = add_city(zoo), add_city(zoo, -200)
    actions.grant(zoo.pk, 7000 - coins(zoo))
    for key, left, sent, relation in [
        ("billboards", 6500, 2.1, 3),
        ("radio", 5000, 2.2, 10),
        ("television", 0, 2.4, 25),
    ]:
        start_campaign(zoo.pk, city, key)
        seen = outlook(zoo)
        assert (coins(zoo), seen.relations.relation_with(city)) == (left, relation)
        assert (seen.flow_from(city).sent, seen.flow_from(other).sent) == pytest.approx((sent, 2))
    assert told(zoo, "CAMPAIGN_STARTED")[1] == "Your campaign (Radio) has started in Rivemont."
    assert audit() == []


def test_a_campaign_lasts_1440_ticks():
    zoo = lone_zoo()
    city = add_city(zoo)
    actions.grant(zoo.pk, 1000)
    start_campaign(zoo.pk, city, "billboards")
    assert refusal(start_campaign, zoo.pk, city, "billboards").params == {"ticks": 1440}
    skip_to(1440)
    assert outlook(zoo).flow_from(city).favour == 1.05
    skip_to(1441)
    assert outlook(zoo).flow_from(city).favour == 1
    assert start_campaign(zoo.pk, city, "billboards").until == 1441 + 1440
    assert RunningCampaign.objects.count() == 1


def test_a_refused_campaign_changes_nothing():
    zoo = lone_zoo(campaigns={"television": {"retired": True}})
    city, far = add_city(zoo), add_city(zoo, 600)
    Zoo.objects.update(map_level=1)
    before = stored_state()
    for target, key, code in [
        (city, "radio", "NOT_ENOUGH_COINS"),
        (city, "skywriting", "UNKNOWN_CAMPAIGN"),
        (city, "television", "UNKNOWN_CAMPAIGN"),
        (far, "billboards", "CITY_TOO_FAR"),
    ]:
        assert refusal(start_campaign, zoo.pk, target, key).code == code
    assert stored_state() == before


def test_the_expected_gain_is_what_then_happens():
    zoo = lone_zoo(buildings=ROOMY, campaigns={"television": {"ticks": 24, "price": 0}})
    city = add_city(zoo, 100, 250_000)
    # A fifth of 10 visitors, in 22 quiet hours and 2 at the peak, at $30.
    expected = gain(zoo, city)
    assert (expected.visitors, expected.coins) == pytest.approx((2 * 25 / 24, 2 * 25 * 30))
    with undone():
        run_ticks(24)
        without = coins(zoo)
    start_campaign(zoo.pk, city, "television")
    run_ticks(24)
    assert coins(zoo) - without == expected.coins


def test_the_expected_gain_counts_a_replaced_campaign_only_for_the_time_it_had_left():
    short = {"ticks": 24, "price": 0}
    zoo = lone_zoo(buildings=ROOMY, campaigns={"radio": short, "television": short | {"ticks": 48}})
    start_campaign(zoo.pk, city := add_city(zoo, 100, 250_000), "radio")
    # Two more visitors an hour for two days, less the radio's one for one day.
    assert gain(zoo, city).coins == pytest.approx((2 * 2 - 1) * 25 * 30)


def test_the_expected_gain_is_not_swollen_by_a_peak_a_season_or_a_festival():
    zoo = lone_zoo(buildings=ROOMY, city_events={"baby_boom": {"happiness": 0, "flow_factor": 2}})
    city = add_city(zoo, 100, 250_000)
    skip_to(SUMMER + 7)
    start_event(city, "baby_boom")
    assert outlook(zoo).crowd.visitors == pytest.approx(10 * 1.5 * 1.15 * 2 * 1.2)
    assert gain(zoo, city).coins == pytest.approx(60 * 2 * 25 * 30)


def test_the_expected_gain_knows_both_caps_ruins_and_the_running_campaign():
    zoo = lone_zoo(city_tuning={"default": {"people_per_visitor": 30_000}})
    capped, free, ruined = add_city(zoo, 0, 10**6), add_city(zoo), add_city(zoo, -200)
    start_event(ruined, "meteorite")
    assert gain(zoo, capped).visitors == pytest.approx(0)
    assert gain(zoo, ruined) == deals.Gain(0, 0, 0)
    # With 39 an hour at a gate for 20, the ticket is already as dear as it gets.
    assert (gain(zoo, free).visitors, gain(zoo, free).coins) == pytest.approx((0.4 * 25 / 24, 0))
    start_campaign(zoo.pk, free, "billboards")
    assert gain(zoo, free).visitors == pytest.approx(0.3 * 25 / 24)


def test_relation_grows_with_each_citys_part_in_admissions_up_to_twinning():
    zoo = lone_zoo()
    small, large = add_city(zoo), add_city(zoo, -200, 400_000, name="Grandville")
    # Of ten visitors, 2 and 4 come from these, and 4 are local. A hundred make a point.
    for _ in range(2):
        relations = credit(zoo, 1000)
        assert [relations.relation_with(city) for city in (small, large)] == [2, 4]
    assert credit(zoo, 24_999).twins == []
    for admitted in (25_000, 30_000):
        relations = credit(zoo, admitted)
        assert (relations.twins, relations.relation_with(large)) == ([large], 100)
    assert told(zoo, "CITY_TWINNED") == ["Your zoo is twinned with Grandville, for good."]
    assert [outlook(zoo).flow_from(city).sent for city in (small, large)] == pytest.approx([2, 4.2])


def test_the_tick_credits_a_zoos_admissions_once_a_day():
    zoo = lone_zoo()
    city = add_city(zoo)
    skip_to(21)
    run_ticks(1)
    assert outlook(zoo).relations.relation_with(city) == 0
    run_ticks(1)
    # At that hour, a peak, 3 of 7 come from the city.
    assert outlook(zoo).relations.relation_with(city) == pytest.approx(17 * 3 / 7 / 100, abs=1e-4)


def test_a_city_in_the_fog_makes_no_twin():
    zoo = lone_zoo(city_tuning={"default": {"reach_km": 800}})
    hidden = add_city(zoo, 600)
    assert (credit(zoo, 10**7).twins, told(zoo, "CITY_TWINNED")) == ([], [])
    Zoo.objects.update(map_level=1)
    assert credit(zoo, 2 * 10**7).twins == [hidden]


def test_a_campaign_can_seal_a_twinning_and_their_factors_multiply():
    zoo = lone_zoo()
    city = add_city(zoo)
    CityRelations.objects.update(relations={str(city): 98})
    start_campaign(zoo.pk, city, "billboards")
    assert outlook(zoo).crowd.visitors == pytest.approx(2 * 1.05 * 1.05)
    assert len(told(zoo, "CITY_TWINNED")) == 1


def test_food_is_priced_by_wealth_and_eaten_before_the_purse_pays():
    zoo = lone_zoo()
    poor, rich = add_city(zoo, wealth=0.55), add_city(zoo, -200, wealth=1.5)
    start_event(rich, "economic_boom")
    before = coins(zoo)
    orders = (poor, 10), (poor, 1), (rich, 10)
    assert [buy_food(zoo.pk, *order).price for order in orders] == [11, 2, 30]
    assert (before - coins(zoo), estate_of(zoo.pk).zoo.food_stock) == (43, 21)
    Zoo.objects.update(clock=22)
    skip_to(22)
    run_ticks(1)
    assert estate_of(zoo.pk).zoo.food_stock < 21
    spent = LedgerLine.objects.filter(amount__lt=0).values_list("code", flat=True)
    assert (set(spent), audit()) == ({"FOOD_MARKET", "UPKEEP"}, [])


def test_a_bad_order_of_food_changes_nothing():
    zoo = lone_zoo(city_tuning={"default": {"most_rations": 1000}})
    city = add_city(zoo)
    buy_food(zoo.pk, city, 10)
    before = stored_state()
    for rations in (0, -1, 1001, 10**30, 1.5, 2.0, float("nan"), True, "3", None):
        assert refusal(buy_food, zoo.pk, city, rations).code == "BAD_AMOUNT"
    full = refusal(buy_food, zoo.pk, city, 991)
    assert (full.code, full.params) == ("STOCK_FULL", {"count": 990})
    assert refusal(buy_food, zoo.pk, city, 990).code == "NOT_ENOUGH_COINS"
    assert stored_state() == before


def test_a_market_dearer_than_the_purse_cannot_be_published():
    dear = fixed_content(city_tuning={"default": {"most_wealth": 1.6}})
    assert [each.field for each in deals.check_markets_are_cheaper(dear)] == ["ration_price"]
