from apps.core.tracking import Tracker
from apps.zoo.models import Animal, Building
from apps.zoo.rules.state import AnimalState, BuildingState, Whereabouts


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
