from statistics import median

import pytest

from apps.cities.rules import towns
from apps.world.rules.terrain import terrain_at
from apps.world.rules.weather import Sky
from tests.support.cities import city_at
from tests.support.content import fixed_content

SIZES = "small", "medium", "large"
CONTENT = fixed_content(
    city_tuning={"default": {"least_wealth": 0.5, "most_wealth": 2, "ruins_sprite": "ruins"}},
    city_styles={
        style: {f"{size}_sprite": f"{size} {style}" for size in SIZES}
        for style in ("igloos", "tents", "towers")
    },
)
SKY = Sky(CONTENT, 1, 1)


def town_on(biome, **more):
    cities = (city_at(x, y, **more) for y in (-1700, 0, 1700) for x in range(0, 2000, 90))
    found = next(each for each in cities if terrain_at(CONTENT, 1, each.spot).biome.key == biome)
    return towns.town_at(SKY, found)


def test_new_cities_hold_from_10000_to_a_million_and_the_middling_one_has_wealth_1():
    people, wealth = zip(*(towns.draw_people(CONTENT, seed) for seed in range(500)), strict=True)
    assert 10_000 <= min(people) < 12_000 < 900_000 < max(people) <= 10**6
    assert 0.5 <= min(wealth) < 0.6 < 1.9 < max(wealth) <= 2
    assert median(wealth) == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize(
    ("biome", "population", "sprite"),
    [
        ("tundra", 59_999, "small igloos"),
        ("desert", 60_000, "medium tents"),
        ("prairie", 299_999, "medium towers"),
        ("prairie", 300_000, "large towers"),
    ],
)
def test_a_city_is_drawn_by_biome_and_size(biome, population, sprite):
    assert towns.sprite_of(SKY, town_on(biome, population=population)) == sprite


def test_a_city_is_2_degrees_warmer_than_its_countryside_and_ruins_are_not():
    city, ruins = town_on("prairie"), town_on("prairie", event="meteorite", event_until=9)
    around = SKY.temperature_at(city.city.spot)
    assert [towns.temperature_of(SKY, town) for town in (city, ruins)] == [around + 2, around]
    assert towns.sprite_of(SKY, ruins) == "ruins"
