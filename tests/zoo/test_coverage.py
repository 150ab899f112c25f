import pytest

from apps.zoo.models import Building, JournalEntry
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.coverage import Centre, new_unlocks
from tests.support.game import run_ticks


def row_of_zoos(levels, covered=10, unlocked=1):
    """Zoo n is n × 100 km from zoo 0."""
    return [Centre(n, 60 * n, 80 * n, levels.get(n, 1), covered, unlocked) for n in range(25)]


@pytest.mark.parametrize(
    ("covered", "unlocked", "expected"),
    [(10, 1, [(0, 3)]), (20, 1, [(0, 5)]), (70, 1, [(0, 7)]), (10, 3, []), (9, 1, [])],
)
def test_a_centre_learns_the_best_level_of_the_nearest_zoos(covered, unlocked, expected):
    centres = row_of_zoos({10: 3, 11: 5, 21: 7}, covered, unlocked)
    assert list(new_unlocks(centres, [0])) == expected


def test_a_level_that_was_only_learnt_is_not_passed_on():
    assert list(new_unlocks([Centre(0, 0, 0, 1, 10, 1), Centre(1, 9, 9, 1, 10, 7)], [0, 1])) == []


def test_a_neighbours_level_is_unlocked_within_a_day(zoo, stranger):
    Building.objects.filter(zoo=stranger, kind="research").update(level=4)
    actions.note_presence(stranger.pk)
    run_ticks(24)
    learner = estate_of(zoo.pk).zoo
    assert (learner.unlocked_level, learner.research_level) == (4, 1)
    assert JournalEntry.objects.get(zoo=zoo, code="UNLOCKED").params == {"level": 4}
