from collections import Counter
from random import Random

import pytest

from apps.genetics.rules import coats, heredity, regions
from apps.world.rules.geometry import Spot
from tests.support.content import fixed_content

HERE = Spot(0, 0)
TUNING = {"coats_in_a_region": 2, "lab_carrier_chance": 0.3, "rescue_allele_chance": 0.4}
CONTENT = fixed_content(genetics_tuning={"default": TUNING})
FOUND = coats.regional_coats(CONTENT, "rabbit", HERE)


def test_two_coats_share_a_regions_chance_and_the_dominant_one_hides_the_other():
    dominant, recessive = coats.in_order(CONTENT, *FOUND)
    wild = {coat: odds for coat, *odds in regions.in_the_wild(CONTENT, "rabbit", HERE)}
    # Each allele is common at 0.6, and either coat at 0.2.
    assert wild[dominant] == pytest.approx([0.04 + 0.08, 0.24])
    assert wild[recessive] == pytest.approx([0.04, 0.24 + 0.08])
    assert regions.at_a_lab(CONTENT, "rabbit", HERE) == [(coat, 0, 0.15) for coat in FOUND]


@pytest.mark.parametrize(
    ("odds", "roll"),
    [(regions.at_a_lab, heredity.of_a_lab), (regions.in_the_wild, heredity.of_the_wild)],
)
def test_the_odds_are_those_of_the_dice(odds, roll):
    rng, count = Random(1), 4000
    animals = [roll(CONTENT, FOUND, rng) for _ in range(count)]
    shown = Counter(each.coat for each in animals)
    carried = Counter(each.carried for each in animals if each.carried != each.coat)
    for coat, *chances in odds(CONTENT, "rabbit", HERE):
        assert [shown[coat] / count, carried[coat] / count] == pytest.approx(chances, abs=0.02)


@pytest.mark.parametrize(
    "nothing", [{"coats_in_a_region": 0}, {"lab_carrier_chance": 0, "rescue_allele_chance": 0}]
)
def test_no_coat_is_promised_where_none_can_be_had(nothing):
    content = fixed_content(genetics_tuning={"default": TUNING | nothing})
    assert regions.at_a_lab(content, "rabbit", HERE) == []
    assert regions.in_the_wild(content, "rabbit", HERE) == []
