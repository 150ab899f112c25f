from dataclasses import replace

import pytest

from apps.cities.rules import flows, towns
from apps.cities.rules.flows import Attraction
from apps.world.rules.weather import Sky
from tests.support.cities import SUMMER, WINTER, city_at
from tests.support.content import fixed_content

ZOO = Attraction(1, 0, 0, 10)
CALM = fixed_content()
RAINY = fixed_content(weathers={"clear": {"weight": 0}, "rain": {"weight": 1}})


def during(event):
    return {"event": event, "event_until": 10**6}


def flows_and_crowds(cities, zoos=(ZOO,), tick=1, content=CALM, favours=None):
    sky = Sky(content, 1, tick)
    scene = content, [towns.town_at(sky, city) for city in cities], zoos, favours or {}
    return flows.flows_to(*scene, [zoo.id for zoo in zoos]), flows.crowds(*scene)


def sent(*scene, **options):
    """To each zoo, once the tick and the flow tab are known to agree."""
    detailed, crowds = flows_and_crowds(*scene, **options)
    totals = [sum(flow.sent for flow in each) for each in detailed.values()]
    assert totals == pytest.approx([crowds[zoo_id].visitors for zoo_id in detailed])
    return totals


@pytest.mark.parametrize(
    ("city", "options", "visitors"),
    [
        ({}, {}, 2),  # 0.04 × 200,000 × 10 / 200²
        ({"population": 600_000}, {}, 6),
        ({}, {"zoos": [Attraction(1, 0, 0, 25)]}, 5),
        ({"x": -240, "y": 320}, {}, 0.5),
        ({"x": 100}, {}, 8),
        ({"x": 40}, {}, 8),
        ({"x": 0}, {}, 8),
        ({"x": 500}, {}, 0.32),
        ({"x": -500}, {}, 0.32),
        ({"x": 500, "y": 1}, {}, 0),
        ({"wealth": 2}, {}, 2),
        ({"happiness": 75}, {}, 3),
        ({"happiness": 0}, {}, 0),
        (during("strike"), {}, 1),
        (during("national_day"), {}, 4),
        (during("meteorite"), {}, 0),
        ({}, {"tick": 8}, 3),
        ({}, {"tick": SUMMER}, 2.3),
        ({}, {"tick": WINTER}, 1.7),
        ({}, {"content": RAINY}, 1.6),
        ({}, {"favours": {1: {1: 1.2}}}, 2.4),
        ({}, {"favours": {1: {2: 1.2}, 2: {1: 1.2}}}, 2),
        (
            during("strike") | {"happiness": 40, "event_since": SUMMER + 7},
            {"tick": SUMMER + 8, "content": RAINY, "favours": {1: {1: 1.1}}},
            2 * 0.5 * 0.8 * 1.5 * 1.15 * 0.8 * 1.1,
        ),
    ],
)
def test_each_factor(city, options, visitors):
    assert sent([city_at(**{"x": 200} | city)], **options) == pytest.approx([visitors])


def test_the_peaks_are_at_8_and_17():
    assert [hour for hour in range(24) if sent([city_at(200)], tick=15 + hour) != [2]] == [8, 17]


def test_cities_add_up():
    assert sent([city_at(200), city_at(0, -100, id=2), city_at(0, 900, id=3)]) == pytest.approx(
        [10]
    )


def test_a_world_with_no_city_or_no_zoo():
    assert sent([]) == [0]
    assert sent([city_at(0)], []) == []


# They pull 120, 60 and 20 on a city at 0 that has 100 to send. The last is out of its reach.
RIVALS = [
    Attraction(1, 100, 0, 150),
    Attraction(2, -200, 0, 300),
    Attraction(3, 0, 400, 400),
    Attraction(4, 0, 501, 10**6),
]


@pytest.mark.parametrize(
    ("city", "options", "shares"),
    [
        ({}, {}, [60, 30, 10, 0]),
        ({}, {"tick": 8}, [90, 45, 15, 0]),
        (during("strike"), {}, [30, 15, 5, 0]),
        (during("summer_carnival"), {}, [120, 60, 20, 0]),
        ({"happiness": 100}, {}, [60, 30, 10, 0]),
        ({"happiness": 20}, {}, [48, 24, 8, 0]),
        ({}, {"favours": {1: {3: 3.5}}}, [48, 24, 28, 0]),
    ],
)
def test_zoos_share_a_citys_maximum_in_proportion_to_their_pull(city, options, shares):
    assert sent([city_at(0, **city)], RIVALS, **options) == pytest.approx(shares)


def test_a_flow_shows_each_step():
    [flow] = flows_and_crowds([city_at(0)], RIVALS, tick=8, favours={1: {3: 3.5}})[0][3]
    steps = flow.km, flow.bare_pull, flow.favour, flow.pull, flow.rival_pull, flow.sent
    assert steps == pytest.approx((400, 20, 3.5, 105, 270, 42))
    assert (flow.town.stated_maximum, flow.town.maximum, flow.city_cap_binds) == (100, 150, True)
    [flow] = flows_and_crowds([city_at(0)])[0][1]
    assert (flow.km, flow.counted_km, flow.city_cap_binds) == (0, 100, False)


@pytest.mark.parametrize(
    ("city", "spending"),
    [
        ({"wealth": 0.5}, 0.5),
        ({"wealth": 1.39}, 1.39),
        ({"wealth": 1.4}, 1.4 * 1.15),  # One in twenty is a VIP, who spends four times as much.
        (during("economic_boom"), 1.4 * 1.15),
        (during("meteorite") | {"wealth": 2}, 1),
    ],
)
def test_wealth_scales_spending_and_rich_cities_send_vips(city, spending):
    assert flows_and_crowds([city_at(200, **city)])[1][1].spending == pytest.approx(spending)


def test_spending_leans_to_the_nearer_city_whatever_its_event():
    poor, rich = city_at(100, wealth=0.5), city_at(200, wealth=1.25, id=2)
    for city in (poor, replace(poor, **during("national_day"))):
        assert flows_and_crowds([city, rich])[1][1].spending == pytest.approx((4 * 0.5 + 1.25) / 5)
