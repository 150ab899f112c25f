import pytest

from apps.content.validation import describe, problems_in
from tests.support.content import fixed_tables


def places(tables):
    problems = problems_in(tables)
    assert all("{" not in describe(problem) for problem in problems)
    return [(problem.table, problem.key, problem.field) for problem in problems]


@pytest.mark.parametrize(
    ("table", "key", "field", "value"),
    [
        # One field.
        ("species", "fox", "price", 0),
        ("species", "fox", "price", 1.5),
        ("species", "fox", "price", "400"),
        ("species", "fox", "price", None),
        ("species", "fox", "price", [1]),
        ("species", "fox", "price", float("inf")),
        ("species", "fox", "price", True),
        ("species", "fox", "predator", 1),
        ("species", "fox", "appeal", float("nan")),
        ("species", "fox", "sprite", "ghost"),
        ("species", "fox", "wings", 2),
        ("species", "fox", "name_fr", ""),
        ("species", "fox", "habitats", []),
        ("biomes", "desert", "colour", "red"),
        ("objectives", "first_birth", "goal", "fame"),
        # One row.
        ("species", "fox", "ideal_temperature", 29),
        ("land_tuning", "default", "hottest", -24),
        ("city_tuning", "default", "most_population", 9999),
        ("start_tuning", "default", "third_biome", "forest"),
        ("name_pools", "city", "beginnings", " \n"),
        ("name_pools", "city", "endings", "x" * 21),
        ("seasons", "winter", "retired", True),
        # Across tables.
        ("building_levels", "food_2", "level", 3),
        ("buildings", "truck", "capacity", 0),
        ("dangers", "hunger", "ticks", 2880),
        ("start_tuning", "default", "species", "fox"),
        ("lab_offers", "fox", "price_factor", 0.5),
        ("site_densities", "city", "per_side", 1),
    ],
)
def test_a_bad_value_is_named_by_table_row_and_field(table, key, field, value):
    assert places(fixed_tables(**{table: {key: {field: value}}})) == [(table, key, field)]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"dangers": {"hunger": {"ticks": 2881}}},
        {"lab_offers": {"fox": {"price_factor": 0.51}}},
        {"lab_offers": {"fox": {"price_factor": 0.1, "retired": True}}},
        {"start_tuning": {"default": {"coins": 150}}},
    ],
)
def test_values_just_inside_the_limits_pass(changes):
    assert places(fixed_tables(**changes)) == []


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"species": {"rabbit": {"retired": True}}}, ("start_tuning", "default", "species")),
        ({"species": {"rabbit": {"width": 2}}}, ("start_tuning", "default", "species")),
        ({"biomes": {"prairie": {"temperature": 31}}}, ("start_tuning", "default", "species")),
        # The cheapest standing offer costs 3 × 50.
        ({"start_tuning": {"default": {"coins": 149}}}, ("labs", "station", "key")),
        ({"labs": {"station": {"weight": 0}}}, ("labs", "", "weight")),
    ],
)
def test_a_change_that_breaks_another_table_is_caught(changes, place):
    assert places(fixed_tables(**changes)) == [place]


def test_missing_and_surplus_parts_are_named():
    tables = fixed_tables()
    del tables["building_levels"][0], tables["species"][0]["price"]
    tables["dragons"] = []

    assert set(places(tables)) == {
        ("building_levels", "biome_workshop_1", "key"),
        ("species", "camel", "price"),
        ("dragons", "", "key"),
    }


def test_a_table_with_fixed_keys_takes_no_other_row():
    tables = fixed_tables()
    tables["seasons"].append(tables["seasons"][0] | {"key": "monsoon"})

    assert places(tables) == [("seasons", "monsoon", "key")]
