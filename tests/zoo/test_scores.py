from math import sqrt

import pytest

from apps.zoo.rules import scores
from apps.zoo.rules.land import plan_cell_purchase
from tests.support.sandbox import Sandbox


def test_only_animals_on_the_ground_attract(box):
    box.lodge("elephant")
    assert box.zoo.attractiveness == box.zoo.reproduction_score == 0


def test_each_term_of_attractiveness(box):
    box.zoo.recent_births, box.zoo.recent_deaths = 4, 5
    box.couple()
    box.put("rabbit", 3, 2)
    box.put("camel", 1, 3)
    terms = box.ask(scores.attractiveness)
    assert terms.rarity == 1 + 1 + 0.5 + 50
    assert terms.value == pytest.approx(0.15 + 12.5)
    assert (terms.variety, terms.filling) == pytest.approx((1.2, 1.05))
    assert (terms.births, terms.deaths) == pytest.approx((1.06, 0.8))
    assert box.zoo.attractiveness == pytest.approx(sqrt(65.15 * 1.2 * 1.05) * 1.06 * 0.8)


def test_only_so_many_births_count(box):
    box.zoo.recent_births = 500
    assert box.ask(scores.attractiveness).births == pytest.approx(1.15)


def test_neither_a_common_animal_nor_a_new_cell_lowers_attractiveness(box):
    box.put("elephant", 1, 2)
    before = box.zoo.attractiveness
    box.act(plan_cell_purchase)
    assert box.zoo.attractiveness == before
    box.put("rabbit", 3, 2)
    assert box.zoo.attractiveness > before


def test_births_and_deaths_fade_as_each_day_closes(box):
    box.put("rabbit", 1, 2)
    box.zoo.recent_births, box.zoo.recent_deaths = 5, 10
    box.tick(23)
    assert (box.zoo.recent_births, box.zoo.recent_deaths) == (5, 10)
    box.tick(25)
    assert (box.zoo.recent_births, box.zoo.recent_deaths) == pytest.approx((4.802, 9.604))
    assert box.zoo.attractiveness == pytest.approx(sqrt(1.05 * 1.1 * 1.01) * 1.07203 / 1.4802)


@pytest.mark.parametrize(
    ("births", "places", "score"), [(0, 2, 40), (3, 2, 70), (9, 2, 85), (0, 1, 20), (9, 1, 42.5)]
)
def test_the_reproduction_score_rises_with_births_and_follows_the_feeding_rate(
    births, places, score
):
    box = Sandbox(buildings={"food": {"capacity": places}})
    box.zoo.recent_births = births
    box.couple()
    assert box.zoo.reproduction_score == score
