from collections import Counter

import pytest

from apps.world.rules.calendar import date_at
from apps.world.rules.geometry import Spot
from apps.world.rules.weather import Sky, bearing
from tests.support.cities import AUTUMN, SUMMER, WINTER
from tests.support.content import fixed_content

WEIGHTS = {"clear": 50, "clouds": 25, "heat": 10, "rain": 12, "snow": 25, "storm": 4}
CHANGEABLE = fixed_content(
    weathers={key: {"weight": weight} for key, weight in WEIGHTS.items()},
    world_tuning={"default": {"jam_chance": 0.1}},
)
PARALLEL = [Spot(400 * column, 100) for column in range(30)]


def weathers(tick, seed=1):
    return [Sky(CHANGEABLE, seed, tick).weather_at(spot).key for spot in PARALLEL]


@pytest.mark.parametrize(
    ("tick", "date"),
    [
        (0, ("spring", 0, 9)),
        (SUMMER - 1, ("spring", 27, 23)),
        (SUMMER, ("summer", 0, 0)),
        (AUTUMN + 25, ("autumn", 1, 1)),
        (WINTER + 28 * 24, ("spring", 0, 0)),
    ],
)
def test_the_calendar(tick, date):
    found = date_at(CHANGEABLE, tick)
    assert (found.season.key, found.day_of_season, found.hour) == date


def test_night_runs_from_dusk_to_dawn():
    hours = [hour for hour in range(24) if Sky(CHANGEABLE, 1, SUMMER + hour).is_night]
    assert hours == [0, 1, 2, 3, 4, 5, 21, 22, 23]


@pytest.mark.parametrize(
    ("season", "y", "possible"),
    [
        (0, -1700, {"snow"}),  # About -9 °C
        (0, 200, {"rain", "storm"}),  # 17
        (SUMMER, 1700, {"heat"}),  # 46 and over
        (0, -600, {"rain"}),  # 5
        (WINTER, -600, {"snow"}),  # -8
    ],
)
def test_weather_suits_the_season_and_the_region(season, y, possible):
    ticks = range(season + 12, season + 600, 12)
    seen = {
        Sky(CHANGEABLE, 1, tick).weather_at(Spot(x, y)).key for tick in ticks for x in (0, 400, 800)
    }
    assert seen == {"clear", "clouds"} | possible


def test_weather_is_drawn_by_weight_and_jams_by_chance():
    skies = [Sky(CHANGEABLE, 1, tick) for tick in range(0, 600, 12)]
    drawn = Counter(sky.weather_at(spot).key for sky in skies for spot in PARALLEL)
    assert drawn["clear"] / 1500 == pytest.approx(50 / 91, abs=0.04)
    jams = sum(sky.is_jammed(spot) for sky in skies for spot in PARALLEL)
    assert jams / 1500 == pytest.approx(0.1, abs=0.025)


def test_a_spell_lasts_12_ticks_over_a_whole_area():
    assert weathers(24) == weathers(35) != weathers(36)
    assert weathers(24) != weathers(24, seed=2)
    sky = Sky(CHANGEABLE, 1, 24)
    assert sky.changes_at == 36
    assert [sky.weather_at(Spot(x + 399, 399)).key for x, _ in PARALLEL] == weathers(24)


def test_with_no_possible_weather_the_usual_one_comes():
    content = fixed_content(
        weathers={"clear": {"weight": 0}}, world_tuning={"default": {"usual_weather": "clouds"}}
    )
    assert Sky(content, 1, 1).weather_at(Spot(0, 0)).key == "clouds"


def test_season_and_weather_change_the_odds_of_breeding_and_the_temperature():
    snowy = fixed_content(weathers={"clear": {"weight": 0}, "snow": {"weight": 1}})
    north, spring, winter = Spot(0, -1700), Sky(snowy, 1, 1), Sky(snowy, 1, WINTER + 12)
    assert winter.breeding_chance_at(north) == pytest.approx(0.7 * 0.85)
    assert winter.temperature_at(north) == pytest.approx(spring.temperature_at(north) - 13)


def test_a_view_holds_the_areas_whose_middle_it_sees_and_the_one_overhead():
    sky = Sky(CHANGEABLE, 1, 1)
    assert set(sky.areas_within(Spot(200, 200), 500)) == {(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)}
    assert sky.areas_within(Spot(1, 1), 10) == [(0, 0)]


def test_bearings():
    targets = [(0, -5), (5, -5), (5, 1), (0, 5), (-5, 0), (-5, -1)]
    names = [bearing(Spot(0, 0), Spot(*target)).name for target in targets]
    assert names == ["NORTH", "NORTH_EAST", "EAST", "SOUTH", "WEST", "WEST"]
