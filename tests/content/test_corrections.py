"""`setup` mends a value that shipped by mistake, and overrules no designer."""

import pytest

from apps.content.models import Release
from apps.content.queries import live_content
from apps.equipment import models
from apps.equipment.rules.content import EquipmentTuning
from apps.game.operations.setup import set_up
from tests.support.content import fixed_tables, pending_changes
from tests.support.ranger import republish


def starter(adjectives_first):
    return fixed_tables(
        equipment_tuning={"default": {"prefixes_first_in_french": adjectives_first}}
    )


@pytest.fixture(autouse=True)
def _older_world(db):
    set_up(1, starter(True))


def test_the_value_is_corrected_once_and_a_pending_edit_stays_pending():
    models.EquipmentTuning.objects.update(bag_size=7)
    for _ in range(2):
        set_up(1, starter(False))
    live = live_content().one(EquipmentTuning)
    assert (live.prefixes_first_in_french, live.bag_size, Release.objects.count()) == (False, 60, 2)
    assert [change.fields for change in pending_changes()] == [["bag_size"]]


def test_a_designer_who_goes_back_to_it_is_not_overruled():
    set_up(1, starter(False))
    republish(models.EquipmentTuning, prefixes_first_in_french=True)
    set_up(1, starter(False))
    assert live_content().one(EquipmentTuning).prefixes_first_in_french
