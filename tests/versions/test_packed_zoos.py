"""A zoo that was laid out when its layout counted for nothing keeps nine tenths of its takings.

`packed-zoo-0.1.0.json.gz` was made by version 0.1.0: a save of 90 full cells, with pairs of the
best species in rows, and that version's takings in an hour for several pulls of the cities.
"""

import gzip
import json
from dataclasses import replace
from random import Random

from django.core.management import call_command

from apps.content.operations import read_packs
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.packs import merge, unpack
from apps.game.operations.setup import set_up
from apps.game.queries.audit import audit
from apps.zoo.queries import estate_of
from apps.zoo.rules import grid, lodging, scores, visitors
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import CellState, Source, Whereabouts, block
from apps.zoo.rules.tuning import VisitorTuning
from tests.support.game import new_zoo, run_ticks
from tests.support.sandbox import Sandbox
from tests.versions.freeze import KEPT

KEPT_SHARE = 0.9
PULLS = 0, 0.01, 1, 100
SIDE = 14


def takings(zoo, content, pull):
    crowd = visitors.Crowd(pull * zoo.attractiveness, spending=1, parking=0.5)
    return visitors.prices(zoo, content.one(VisitorTuning), crowd).steady_takings


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def test_a_full_zoo_of_the_first_version_has_no_danger_and_keeps_its_takings(
    db, tmp_path, settings
):
    then, starter = read(KEPT / "packed-zoo-0.1.0.json.gz"), read_packs(settings.STARTER_CONTENT)
    set_up(seed=1, starter=merge([unpack(read(KEPT / "0.1.0/content.json.gz")), starter]))
    zoo = new_zoo("heir")
    (save := tmp_path / "save.json").write_text(json.dumps(then["save"]))
    call_command("import_save", "heir", save)

    estate, content = estate_of(zoo.pk), live_content()
    assert (len(estate.cells), grid.free_cells(estate)) == (90, set())
    for pull, before in then["takings_by_pull"]:
        assert takings(estate.zoo, content, pull) >= KEPT_SHARE * before
    run_ticks(2)
    assert [animal.dangers for animal in estate_of(zoo.pk).placed] == [{}] * 50
    assert audit() == []


def neglected_zoo(rng, content):
    """The gate is in one corner. Animals are crammed anywhere, the far corner above all."""
    sandbox = Sandbox()
    sandbox.content, estate = content, sandbox.estate
    for at in block(1, 1, SIDE, SIDE):
        estate.cells.setdefault(at, CellState(0, estate.zoo.id, *at, "prairie", 18))
    sandbox.building("gift_shop", level=rng.randint(1, 7))
    for kind in "research", "food", "ticket_office":
        sandbox.building(kind, level=7)
    side = rng.choice((2, 3, 5, 9))
    corner = rng.choice((SIDE - side + 1, rng.randint(2, SIDE - side + 1)))
    kinds = rng.sample(content.offered(Species), rng.choice((1, 3, 30)))
    for x, y in list(block(corner, corner, side, side))[:30]:
        species = rng.choice(kinds)
        footprint = block(x, y, species.width, species.depth)
        if grid.free_cells(estate).issuperset(footprint):
            biome = rng.choice([each for each in species.habitats if each.survival >= 0.5]).biome
            temperature = rng.choice((species.coldest, species.ideal_temperature, species.hottest))
            for at in footprint:
                estate.cells[at].biome, estate.cells[at].temperature = biome, temperature
            size = {"width": species.width, "depth": species.depth}
            lodging.add_animal(
                estate, content, species.key, Source.LAB, Whereabouts.PLACED, x=x, y=y, **size
            ).id = 1000 + len(estate.animals)
    sandbox.review()
    return estate


def test_no_layout_without_a_danger_earns_less_than_nine_tenths(settings):
    content, checked = Catalogue(read_packs(settings.STARTER_CONTENT)), 0
    for seed in range(80):
        estate = neglected_zoo(Random(seed), content)
        if estate.placed and not any(animal.dangers for animal in estate.placed):
            checked += 1
            bare = scores.of_the_collection(estate, content).score
            before = replace(estate.zoo, attractiveness=bare, gift_factor=1)
            for pull in PULLS:
                kept = takings(estate.zoo, content, pull) / takings(before, content, pull)
                assert kept >= KEPT_SHARE, (seed, pull)
    assert checked > 50
