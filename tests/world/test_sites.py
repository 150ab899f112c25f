from collections import Counter
from itertools import product

import pytest
from django.conf import settings

from apps.cities.models import City
from apps.content.operations import read_packs
from apps.content.rules.catalogue import Catalogue
from apps.game.operations.founding import found_zoo
from apps.game.operations.setup import set_up
from apps.trade.models import Lab
from apps.world.models import Site, World
from apps.world.operations.zoo_names import free_name
from apps.world.rules import checks, plots, sites
from apps.world.rules.content import MapTuning, SiteDensity, WorldTuning
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.view import view_km
from tests.support.content import fixed_content, fixed_tables
from tests.support.state import state_after, undone

SHIPPED = Catalogue(read_packs(settings.STARTER_CONTENT))


def start_of(content, seed, serial):
    """A player's spot and the sites in view, from the rules alone, with no other zoo about."""
    spacing = content.one(WorldTuning).zoo_spacing_km
    plot = plots.frontier_plot(spacing, (serial - 1) * spacing**2)
    sown = []
    for region in sites.regions_around(plot, 500 + sites.zoo_stray_km(content) + 1):
        taken = []
        for kind in SiteDensity.fixed_keys:
            found = sites.sow(content, seed, kind, region, taken)
            taken += [spot for spot, _ in found]
            sown += [(kind, name, spot) for spot, name in found]
    near = [spot for _, _, spot in sown if distance_km(plot, spot) <= 2 * spacing]
    home = sites.zoo_spot(content, seed, serial, plot, near)
    return home, {site for site in sown if distance_km(home, site[2]) <= 500}


def rows(sites):
    return {(site.kind, site.name, site.spot) for site in sites}


@pytest.mark.parametrize("serial", [1, 50, 500])
def test_over_20_seeds_a_zoo_sees_10_cities_and_2_labs(serial):
    starts = [start_of(SHIPPED, seed, serial) for seed in range(20)]
    for _, seen in starts:
        kinds = Counter(kind for kind, _, _ in seen)
        assert kinds["city"] >= 10
        assert kinds["lab"] >= 2
    assert len({frozenset(seen) for _, seen in starts}) == 20
    assert start_of(SHIPPED, 7, serial) == starts[7]


@pytest.mark.parametrize("seed", [0, 19])
def test_real_founding_agrees_with_the_rules(db, seed):
    set_up(seed, fixed_tables())
    for serial in (1, 50, 500):
        World.objects.update(zoos_founded=serial - 1, settled_km2=(serial - 1) * 150**2)
        home = found_zoo(None, free_name("Zoo")).site.spot
        seen = Site.objects.within(home, 500).exclude(kind="zoo")
        assert (home, rows(seen)) == start_of(fixed_content(), seed, serial)
    assert City.objects.count() == Site.objects.filter(kind="city").count()
    assert Lab.objects.count() == Site.objects.filter(kind="lab").count()


def test_the_same_seed_gives_the_same_world(db):
    def grow(seed):
        set_up(seed, fixed_tables(city_tuning={"default": {"least_wealth": 0.5}}))
        for _ in range(3):
            found_zoo(None, free_name("Zoo"))

    first, again, other = (state_after(lambda seed=seed: grow(seed)) for seed in (5, 5, 6))
    assert first == again
    assert all(first[model] != other[model] for model in ("world.Site", "cities.City"))


def test_the_frontier_grows_at_a_steady_density():
    spots = [plots.frontier_plot(150, turn * 150**2) for turn in range(1000)]
    # A disc of 500 km holds π × 500² / 150² = 35 plots.
    for plot in (spots[0], spots[49], spots[499]):
        assert 31 <= sum(distance_km(plot, other) <= 500 for other in spots) <= 39


def test_a_later_kind_of_site_fills_in_without_moving_the_others(world, monkeypatch):
    with undone():
        found_zoo(None, free_name("Zoo"))
        labs_from_the_start = Site.objects.filter(kind="lab").count()
    with monkeypatch.context() as patch:
        patch.setattr(SiteDensity, "fixed_keys", ("city",))
        home = found_zoo(None, free_name("Zoo")).site.spot
    before = rows(Site.objects.all())
    assert {kind for kind, _, _ in before} == {"city", "zoo"}
    for _ in range(2):
        set_up(1, fixed_tables())
        assert rows(Site.objects.filter(kind__in=["city", "zoo"])) == before
        assert Lab.objects.count() == labs_from_the_start
    assert Site.objects.within(home, 500).filter(kind="lab").count() >= 2


@pytest.mark.parametrize("per_side", [2, 3, 5])
def test_no_spot_sees_fewer_sites_than_a_density_is_said_to_give(per_side):
    content = fixed_content(site_densities={"city": {"per_side": per_side}})
    regions = product((-1, 0, 1), repeat=2)
    spots = [spot for region in regions for spot, _ in sites.sow(content, 3, "city", region, [])]
    views = product(range(0, 1000, 70), repeat=2)
    fewest = min(sum(distance_km(view, spot) <= 500 for spot in spots) for view in views)
    assert fewest >= sites.fewest_in_view(per_side, 500)


def test_a_density_that_could_break_its_promise_cannot_be_published():
    thin = fixed_content(site_densities={"city": {"per_side": 3}})
    assert [(each.key, each.field) for each in checks.promised_sites(thin)] == [
        ("city", "per_side")
    ]
    assert list(checks.promised_sites(SHIPPED)) == []


def test_sites_in_regions_that_touch_never_share_a_name():
    content, regions = fixed_content(), [(-1, -1), (-1, 0), (0, -1), (0, 0)]

    names = [name for region in regions for _, name in sites.sow(content, 1, "city", region, [])]

    assert len(set(names)) == len(names) == 100


@pytest.mark.parametrize("kind", ["city", "lab", "zone"])
def test_no_name_shows_twice_on_the_widest_map(kind):
    centre, radius = Spot(480, -20), view_km(SHIPPED, SHIPPED.one(MapTuning).most_steps)

    names = [
        name
        for region in sites.regions_around(centre, radius)
        for spot, name in sites.sow(SHIPPED, 1, kind, region, [])
        if distance_km(centre, spot) <= radius
    ]

    assert len(set(names)) == len(names) > 50
