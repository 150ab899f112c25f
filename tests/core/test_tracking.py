import math

import pytest
from django.db import DataError, IntegrityError, transaction

from apps.core.bulk import insert_rows
from apps.core.cursors import not_waiting
from apps.core.tracking import Tracker
from apps.zoo.models import Animal, Building, JournalEntry, Zoo
from apps.zoo.rules.state import AnimalState, BuildingState, Whereabouts, ZooState


def test_only_changes_are_written_and_in_one_statement(zoo, django_assert_num_queries):
    tracker = Tracker(Building, BuildingState)
    buildings = tracker.load(Building.objects.order_by("x"))
    with django_assert_num_queries(0):
        tracker.write(buildings)
    Building.objects.update(paid=99)
    buildings[0].level, buildings[2].level = 2, 3
    with django_assert_num_queries(1):
        tracker.write(buildings)
        tracker.write(buildings)
    stored = Building.objects.order_by("x").values_list("level", "paid")
    assert list(stored[:3]) == [(2, 99), (1, 99), (3, 99)]


def test_a_column_may_mix_the_types_that_rules_produce(zoo):
    tracker = Tracker(Animal, AnimalState)
    first, second = animals = tracker.load(Animal.objects.order_by("serial"))
    first.state, first.x, first.y, first.vigour = Whereabouts.PLACED, 1, 2, 1
    first.name, first.dangers = "O'Hara \"{%s}\\,", {"alone": [1, 2]}
    second.vigour = 0.1 + 0.2
    tracker.write(animals)
    assert Tracker(Animal, AnimalState).load(Animal.objects.order_by("serial")) == animals


def test_a_number_that_is_not_one_is_never_stored(zoo):
    tracker = Tracker(Zoo, ZooState)
    [state] = tracker.load(Zoo.objects.all())
    state.drawing = math.nan
    with pytest.raises((DataError, IntegrityError)), transaction.atomic():
        tracker.write([state])
    assert Zoo.objects.get().drawing == zoo.drawing


def test_an_update_that_is_not_waited_for_is_stored_or_its_error_raised(zoo):
    tracker = Tracker(Zoo, ZooState)
    [state] = tracker.load(Zoo.objects.all())
    state.coins = 12
    with transaction.atomic(), not_waiting():
        tracker.write([state])
    state.coins = -1
    with pytest.raises(IntegrityError), transaction.atomic(), not_waiting():
        tracker.write([state])
    assert Zoo.objects.get().coins == 12


def test_inserted_rows_keep_their_order_and_their_text(zoo):
    rows = [(zoo.pk, 900 - n, f"'{n}\\\"", {"name": "é\n%s", "n": [n, None]}) for n in range(3)]
    names = "zoo_id", "tick", "code", "params"
    insert_rows(JournalEntry, names, rows)
    assert (
        list(JournalEntry.objects.filter(tick__gt=800).order_by("pk").values_list(*names)) == rows
    )
