"""The figures of a coat's odds page, against sums done by hand and against the game's dice."""

from random import Random

import pytest

from apps.genetics.rules import heredity
from apps.genetics.rules.coats import regional_coats
from apps.genetics.rules.rarity import Start, routes, sources
from apps.world.rules.geometry import Spot
from apps.zoo.rules.breeding import Obstacle, mismatch
from tests.support.content import fixed_content
from tests.support.sandbox import Sandbox

TUNING = {"lab_carrier_chance": 0.2, "rescue_allele_chance": 0.4, "mutation_chance": 0.005}


def content_with(**tuning):
    return fixed_content(genetics_tuning={"default": TUNING | tuning})


def test_with_one_coat_a_region_its_chance_is_its_share_of_the_weights():
    # Black weighs 4, and the rabbit's three others 2 each.
    found = sources(content_with(), "rabbit", "rabbit_blue")
    assert found == pytest.approx((0.2, 0.2, 2 * 0.4 * 0.6, 0.4**2, 0.005 * 0.2), rel=1e-3)


def test_with_two_coats_a_region_it_can_be_drawn_second():
    second = 0.4 * 2 / 6 + 0.4 * 2 / 8
    found = sources(content_with(coats_in_a_region=2), "rabbit", "rabbit_blue")
    assert found.region == pytest.approx(0.2 + second, rel=1e-3)
    assert sources(content_with(coats_in_a_region=9), "rabbit", "black").region == pytest.approx(1)


def test_the_dice_agree():
    content, rng, tries = content_with(coats_in_a_region=2), Random(1), 4000
    regions = [regional_coats(content, "rabbit", Spot(600 * n, 0)) for n in range(tries)]
    holding = [each for each in regions if "golden" in each]
    sold = [heredity.of_a_lab(content, each, rng).alleles.count("golden") for each in holding]
    wild = [heredity.of_the_wild(content, each, rng).alleles.count("golden") for each in holding]

    seen = [count / len(holding) for count in (sold.count(1), wild.count(1), wild.count(2))]
    expected = sources(content, "rabbit", "golden")[:4]
    assert (len(holding) / tries, *seen) == pytest.approx(expected, abs=0.025)


def test_a_coat_of_no_weight_comes_from_nowhere():
    content = fixed_content(coats={"golden": {"weight": 0}}, genetics_tuning={"default": TUNING})
    assert not any(sources(content, "rabbit", "golden"))
    assert not any(sources(content_with(coats_in_a_region=0), "rabbit", "golden")[:4])


def test_a_lone_founder_must_wait_for_its_grandchild():
    box = Sandbox()
    founder, child = box.couple()
    grandchild = box.put("rabbit", 1, 3)
    child.origin = grandchild.origin = box.estate.origin
    child.first_parent_id, grandchild.first_parent_id = founder.id, child.id

    assert mismatch(box.content, founder, child) == Obstacle.RELATED
    assert mismatch(box.content, founder, grandchild) is None


def test_routes_follow_punnett_squares():
    found = {
        each.start: (each.chances, each.births) for each in routes(fixed_content(), "fox", "albino")
    }
    assert found == {
        Start.SHOWN_AND_CARRIER: ([0.5], 2),
        Start.TWO_CARRIERS: ([0.25], 4),
        Start.ONE_SHOWN: ([1, 0.5, 0.5], 5),
        Start.ONE_CARRIER: ([0.5, 0.5, 0.25], 8),
    }
