import pytest

from apps.zoo.models import Zoo
from apps.zoo.rules import visitors
from apps.zoo.rules.state import ZooState
from tests.support.cities import SUMMER, lone_zoo, skip_to
from tests.support.content import fixed_content
from tests.support.game import run_ticks


@pytest.mark.parametrize(
    ("admitted", "seasons_later", "glows"),
    [(10_000, 0, False), (10_001, 0, True), (10_001, 1, True), (10_001, 2, False)],
)
@pytest.mark.parametrize("on_holiday", [False, True])
def test_a_halo_comes_past_10000_and_lasts_the_next_season(
    admitted, seasons_later, glows, on_holiday
):
    zoo = ZooState(1, 1, "", season=5, admitted_this_season=admitted)
    if not on_holiday:
        visitors.enter_season(zoo, 5 + seasons_later)
    columns = zoo.season, zoo.admitted_this_season, zoo.admitted_last_season
    assert visitors.has_halo(fixed_content(), 5 + seasons_later, *columns) == glows


def test_the_tick_counts_admissions_by_season(db):
    lone_zoo()
    skip_to(SUMMER - 2)
    run_ticks(4)
    columns = Zoo.objects.values_list("season", "admitted_this_season", "admitted_last_season")
    assert columns.get() == (1, 3 * 4, 2 * 4)
