"""A faulty list of rows is refused at each of its three doors."""

import json

import pytest
from django.core.exceptions import ValidationError
from django.forms import modelform_factory

from apps.cities.models import CityTuning
from apps.content.operations import publish
from apps.content.rules.problems import InvalidContent
from apps.content.validation import describe, problems_in
from apps.zoo.models import Species
from tests.support.content import fixed_tables

GOOD = {"biome": "prairie", "breeding": 1, "survival": 0.5}
NOT_A_SCORE = "Row 1, breeding score: Enter a number from 0 to 1."
FAULTS = [
    ([GOOD | {"biome": "moon"}], "Row 1, biome: “moon” does not exist."),
    ([GOOD | {"biome": 3}], "Row 1, biome: “3” does not exist."),
    ([GOOD | {"breeding": "1"}], NOT_A_SCORE),
    ([GOOD | {"breeding": True}], NOT_A_SCORE),
    ([GOOD | {"breeding": None}], NOT_A_SCORE),
    ([GOOD | {"breeding": 1.01}], NOT_A_SCORE),
    ([GOOD | {"breeding": float("nan")}], NOT_A_SCORE),
    ([{"biome": "prairie", "survival": 1}], NOT_A_SCORE),
    ([GOOD, GOOD], "Row 2, biome: A row above already has this value."),
    ([GOOD | {"luck": 1}], "Row 1, luck: There is no such column."),
    (GOOD, "This must be a list of rows."),
    (["prairie"], "This must be a list of rows."),
]


def test_the_form_refuses(world):
    form = modelform_factory(Species, fields=["habitats"])
    rabbit = Species.objects.get(key="rabbit")

    for rows, sentence in [*FAULTS, ([], "This field is required.")]:
        errors = form({"habitats": json.dumps(rows)}, instance=rabbit).errors
        assert errors == {"habitats": [sentence]}
    assert form({"habitats": json.dumps([GOOD])}, instance=rabbit).is_valid()


def test_full_clean_refuses(world):
    rabbit = Species.objects.get(key="rabbit")

    for rabbit.habitats, sentence in FAULTS:
        with pytest.raises(ValidationError) as refused:
            rabbit.full_clean()
        assert refused.value.message_dict == {"habitats": [sentence]}


@pytest.mark.parametrize(("rows", "sentence"), FAULTS)
def test_the_check_before_publishing_refuses(rows, sentence):
    [problem] = problems_in(fixed_tables(species={"rabbit": {"habitats": rows}}))

    assert describe(problem) == f"Species “rabbit”, biome scores: {sentence}"


def test_publishing_catches_what_went_round_the_form(world):
    Species.objects.filter(key="rabbit").update(habitats=[GOOD, GOOD])

    with pytest.raises(InvalidContent) as refused:
        publish()

    assert [(p.key, p.field) for p in refused.value.problems] == [("rabbit", "habitats")]


def test_an_optional_list_may_be_empty_and_a_whole_number_has_no_fraction(world):
    form = modelform_factory(CityTuning, fields=["peak_hours"])
    tuning = CityTuning.objects.get()

    assert form({"peak_hours": "[]"}, instance=tuning).save().peak_hours == []
    assert form({"peak_hours": '[{"hour": 8.5}]'}, instance=tuning).errors == {
        "peak_hours": ["Row 1, hour: Enter a whole number."]
    }
