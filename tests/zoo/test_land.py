import pytest

from apps.zoo.rules.land import plan_biome_change, plan_cell_purchase, plan_temperature_change
from apps.zoo.rules.messages import ZooReason
from tests.support.sandbox import Sandbox


def positions(cells):
    return sorted((cell.x, cell.y) for cell in cells)


def test_each_cell_costs_more_and_carries_on_the_ground_beside_it(box):
    box.ground((2, 5), biome="forest", temperature=14)
    bought = [box.act(plan_cell_purchase)[0] for _ in range(3)]
    assert box.booked(ZooReason.LAND) == [-200, -260, -338]
    assert [(cell.x, cell.y, cell.biome, cell.temperature) for cell in bought] == [
        (1, 6, "prairie", 18),
        (2, 6, "forest", 14),
        (3, 6, "prairie", 18),
    ]


def test_land_grows_as_a_rectangle_up_to_the_largest_zoo():
    box = Sandbox(coins=10**12)
    for _ in range(60):
        box.act(plan_cell_purchase)
    assert box.refusal(plan_cell_purchase) == "ZOO_FULL_SIZE"
    assert sorted(box.estate.cells) == [(x, y) for x in range(1, 11) for y in range(1, 10)]


def test_land_must_be_paid_for():
    assert Sandbox(coins=199).refusal(plan_cell_purchase) == "NOT_ENOUGH_COINS"


def test_reshaping_needs_its_own_building(box):
    assert box.refusal(plan_temperature_change, 1, 2, 8) == "BUILDING_REQUIRED"
    box.building("climate_station")
    assert box.refusal(plan_biome_change, 1, 2, "desert") == "BUILDING_REQUIRED"
    assert box.told == "Build a “Biome workshop” first."


@pytest.mark.parametrize(
    ("level", "biome", "temperature"),
    [(1, "desert", 28), (7, "desert", 35), (1, "tundra", 0), (1, "forest", 18)],
)
def test_a_better_workshop_comes_nearer_the_biomes_temperature(box, level, biome, temperature):
    box.building("biome_workshop", level)
    box.act(plan_biome_change, 1, 2, biome)
    cell = box.estate.cells[1, 2]
    assert (cell.biome, cell.temperature, box.zoo.coins) == (biome, temperature, 9800)


def test_a_better_station_sets_finer_temperatures(box):
    box.building("climate_station", 1)
    assert box.refusal(plan_temperature_change, 1, 2, 27) == "BAD_TEMPERATURE"
    assert box.told == "Choose a multiple of 8 °C from -24 to 42 °C."
    box.act(plan_temperature_change, 1, 2, -24)
    box.building("climate_station", 7)
    box.act(plan_temperature_change, 2, 2, 27)
    assert [box.estate.cells[x, 2].temperature for x in (1, 2, 3)] == [-24, 27, 18]
    assert box.booked(ZooReason.LANDSCAPING) == [-120, -120]


@pytest.mark.parametrize(
    ("kind", "plan", "value"),
    [
        ("biome_workshop", plan_biome_change, "desert"),
        ("climate_station", plan_temperature_change, 30),
    ],
)
def test_a_better_shaper_changes_a_square_for_one_price(box, kind, plan, value):
    box.building(kind, 2)
    assert box.refusal(plan, 1, 2, value, 1) == "BEYOND_REACH"
    box.building(kind, 3)
    assert positions(box.act(plan, 1, 2, value, 1)) == [(1, 2), (1, 3), (2, 2), (2, 3)]
    assert positions(box.act(plan, 6, 2, value, 1)) == [(6, 2), (6, 3)]
    assert len(set(box.booked(ZooReason.LANDSCAPING))) == 1


@pytest.mark.parametrize(
    ("plan", "arguments", "code"),
    [
        (plan_biome_change, (1, 2, "lava"), "UNKNOWN_BIOME"),
        (plan_biome_change, (1, 2, "tundra"), "UNKNOWN_BIOME"),
        (plan_biome_change, (0, 0, "desert", 3), "OUTSIDE_ZOO"),
        (plan_biome_change, (1, 2, "prairie"), "NOTHING_TO_CHANGE"),
        (plan_biome_change, (1, 2, "desert", -1), "BAD_AMOUNT"),
        (plan_biome_change, (1, 2, "desert", 1.5), "BAD_AMOUNT"),
        (plan_biome_change, (1, 2, "desert", float("nan")), "BAD_AMOUNT"),
        (plan_biome_change, (1, 2, "desert"), "NOT_ENOUGH_COINS"),
        (plan_temperature_change, (1, 2, 18), "NOTHING_TO_CHANGE"),
        (plan_temperature_change, (1, 2, 43), "BAD_TEMPERATURE"),
        (plan_temperature_change, (1, 2, 1.5), "BAD_TEMPERATURE"),
        (plan_temperature_change, (1, 2, float("nan")), "BAD_TEMPERATURE"),
    ],
)
def test_a_bad_change_is_refused(plan, arguments, code):
    box = Sandbox(coins=199, biomes={"tundra": {"retired": True}})
    box.building("biome_workshop", 7)
    box.building("climate_station", 7)
    assert box.refusal(plan, *arguments) == code
