"""The content that ships."""

import json
from dataclasses import fields
from typing import get_args, get_type_hints

import pytest
from django.conf import settings

from apps.content.operations import read_packs
from apps.content.registry import content_models
from apps.content.rows_field import RowsField
from apps.content.rules import packs
from apps.content.rules.catalogue import Catalogue
from apps.content.validation import describe, problems_in
from apps.core.rules.text import Text
from apps.equipment.things_field import ThingsField
from apps.expeditions.rules.content import Difficulty, ZoneKind
from apps.sprites.rules.boxes import Sprite
from apps.trade.rules.content import LabKind
from apps.trade.rules.labs import offer_table
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Species

TABLES = read_packs(settings.STARTER_CONTENT)
CONTENT = Catalogue(TABLES)
SPECIES = CONTENT.offered(Species)


def test_it_is_valid():
    assert [describe(problem) for problem in problems_in(TABLES)] == []


@pytest.mark.parametrize(
    "path", sorted(settings.STARTER_CONTENT.glob("*.json")), ids=lambda p: p.name
)
def test_its_files_are_in_canonical_form(path):
    text = path.read_text(encoding="utf-8")

    assert text == packs.to_text(packs.merge([packs.unpack(json.loads(text))]))


def test_species_cover_every_level_biome_and_size():
    homes = {max(each.habitats, key=lambda habitat: habitat.breeding).biome for each in SPECIES}

    assert len(SPECIES) >= 28
    assert {each.level for each in SPECIES} == {1, 2, 3, 4, 5, 6, 7}
    assert homes == set(CONTENT.table(Biome))
    assert len(homes) >= 8
    assert {(each.width, each.depth) for each in SPECIES} >= {(1, 1), (2, 1), (2, 2)}
    assert {each.predator for each in SPECIES} == {True, False}


def test_each_species_has_a_figure_of_its_own_that_turns():
    sprites = [CONTENT.get(Sprite, each.sprite) for each in SPECIES]

    assert len({tuple(box.spans for box in sprite.boxes) for sprite in sprites}) == len(SPECIES)
    assert all(sprite.turns for sprite in sprites)


def test_each_species_comes_from_a_lab_or_a_rescue_and_some_only_from_rescues():
    supplied = {
        offer.species
        for kind in CONTENT.offered(LabKind)
        for offer in offer_table(CONTENT, kind.key)
        if kind.weight and (offer.always or (offer.weight and kind.rare_offers))
    }
    hardest = max(each.rank for each in CONTENT.offered(Difficulty) if each.weight)
    rescued = {
        line.species
        for kind in CONTENT.offered(ZoneKind)
        for line in kind.rescues
        if line.chance and line.from_rank <= hardest
    }

    assert supplied | rescued == {each.key for each in SPECIES}
    assert rescued - supplied == {"eagle", "otter", "snow_leopard"}


@pytest.mark.parametrize("model", content_models().values())
def test_every_field_of_a_model_reaches_its_spec(model):
    hints, read = get_type_hints(model.spec), set()
    for name in (field.name for field in fields(model.spec)):
        read |= {f"{name}_en", f"{name}_fr"} if hints[name] is Text else {name}

    assert {field.name for field in model.pack_fields()} == read
    for field in model.pack_fields():
        if isinstance(field, RowsField):
            row = get_args(hints[field.name])[0]
            # One list in the form chooses a thing's type with its id.
            columns = ["type"] if isinstance(field, ThingsField) else []
            columns += [column.name for column in field.columns]
            assert columns == [f.name for f in fields(row)]
