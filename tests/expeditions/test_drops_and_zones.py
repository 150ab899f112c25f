from dataclasses import replace
from itertools import product
from math import prod
from random import Random

import pytest

from apps.content.queries import live_content
from apps.expeditions.queries import areas_in_view
from apps.expeditions.rules import loot, zones
from apps.expeditions.rules.battle import Battle
from apps.expeditions.rules.content import Difficulty, Drop, Enemy, ZoneKind
from apps.expeditions.rules.fighters import ranger_fighter
from apps.genetics.rules.coats import regional_coats
from apps.genetics.rules.content import COMMON
from apps.world.rules import sites
from apps.world.rules.geometry import Spot, distance_km
from apps.zoo.queries import zoo_with_site
from tests.support.content import fixed_content
from tests.support.game import new_zoo
from tests.support.odds import fits
from tests.support.sandbox import Sandbox

CONTENT = fixed_content()


def hauls(content, table, count):
    enemy, rng = replace(content.get(Enemy, "poacher"), drop_table=table), Random(1)
    return [tuple(thing.key for thing in loot.drops_of(content, enemy, rng)) for _ in range(count)]


def area(content, difficulty):
    return zones.Area(
        1, "", content.get(ZoneKind, "meadow"), content.get(Difficulty, difficulty), Spot(0, 0)
    )


def test_each_line_of_a_drop_table_rolls_on_its_own():
    table = [Drop("weapon", "sword", 15), Drop("armor", "sandals", 10), Drop("item", "tea", 40)]
    each_line = [[(line.id, line.chance / 100), (None, 1 - line.chance / 100)] for line in table]
    odds = {
        tuple(key for key, _ in rolls if key): prod(chance for _, chance in rolls)
        for rolls in product(*each_line)
    }

    assert fits(hauls(CONTENT, table, 100_000), odds)


def test_a_hundred_is_always_and_zero_or_retired_is_never():
    content = fixed_content(armours={"sandals": {"retired": True}})
    table = [Drop("weapon", "sword", 0), Drop("armor", "sandals", 100), Drop("item", "tea", 100)]

    assert set(hauls(content, table, 5000)) == {("tea",)}


@pytest.mark.parametrize(
    ("difficulty", "fight", "changes", "sizes", "met"),
    [
        ("gentle", 1, {}, {1}, {("poacher", 26)}),
        ("gentle", 3, {}, {1, 2}, {("poacher", 26)}),
        ("rough", 3, {}, {2, 3}, {("poacher", 39), ("marsh_wisp", 24)}),
        ("rough", 2, {"marsh_wisp": {"retired": True}}, {1, 2}, {("poacher", 39)}),
    ],
)
def test_bands_grow_with_depth_and_difficulty(difficulty, fight, changes, sizes, met):
    content = fixed_content(enemies=changes)
    hero, zone = ranger_fighter(content, 1, []), area(content, difficulty)
    bands = [zones.stage_fight(content, zone, str(n), fight, hero).enemies for n in range(40)]

    assert set(map(len, bands)) == sizes
    assert {(each.enemy, each.health) for band in bands for each in band} == met


@pytest.mark.parametrize(
    ("difficulty", "level", "species"),
    [
        ("gentle", 1, ["duck"]),
        ("gentle", 3, ["fox", "duck"]),
        ("rough", 3, ["zebra", "fox", "duck"]),
    ],
)
def test_rescues_are_of_unlocked_species_rarest_first(difficulty, level, species):
    ranks = {"duck": 1, "fox": 1, "zebra": 2, "penguin": 1}
    lines = [{"species": key, "chance": 5, "from_rank": rank} for key, rank in ranks.items()]
    content = fixed_content(
        zones={"meadow": {"rescues": lines}}, species={"penguin": {"retired": True}}
    )

    possible = loot.possible_rescues(content, area(content, difficulty), level)
    assert [line.species for line in possible] == species


@pytest.mark.parametrize("seed", range(20))
def test_every_first_view_has_two_zones_and_one_of_the_easiest(seed):
    rng = Random(seed)
    ranks = {
        spot: zones.draw_zone(CONTENT, seed, str(seed), spot)[1].rank
        for region in product(range(-2, 2), repeat=2)
        for spot, _ in sites.sow(CONTENT, seed, "zone", region, [])
    }
    assert set(ranks.values()) == {1, 2}
    for _ in range(50):
        home = Spot(rng.uniform(-1500, 1500), rng.uniform(-1500, 1500))
        seen = [rank for spot, rank in ranks.items() if distance_km(home, spot) <= 500]
        assert (len(seen) >= 2, min(seen)) == (True, 1)


def test_a_newcomer_to_the_shipped_world_sees_them(starter_world):
    areas = areas_in_view(zoo_with_site(new_zoo("owner").pk), live_content())

    assert (len(areas) >= 2, areas[0][0].difficulty.rank) == (True, 1)


def test_rescues_bring_the_rare_alleles_of_the_zones_region_and_no_others():
    tuning = {"coats_in_a_region": 1, "rescue_allele_chance": 0.3}
    box, found = Sandbox(genetics_tuning={"default": tuning}), set()
    for spot in (Spot(5000 * n, 0) for n in range(6)):
        zone = replace(area(box.content, "gentle"), spot=spot)
        [coat] = regional_coats(box.content, "duck", spot)
        alleles = [
            allele
            for n in range(100)
            for allele in box.ask(loot.rescue, zone, Battle(f"{spot} {n}", [])).genome.alleles
        ]
        assert fits(alleles, {coat: 0.3, COMMON: 0.7})
        found.add(coat)
    assert len(found) > 1
