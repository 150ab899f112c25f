"""A rabbit's coats, from the most dominant: common, black, golden, albino and its own blue."""

from collections import Counter
from random import Random

import pytest

from apps.genetics.rules import coats, heredity, odds
from apps.genetics.rules.heredity import Genome
from apps.world.rules.geometry import Spot
from tests.support.content import fixed_content
from tests.support.heredity import fits, genetic_content

# Each parent's alleles, and the coats of the square's four boxes.
PUNNETT_SQUARES = [
    ("common/albino", "common/albino", {"common": 3 / 4, "albino": 1 / 4}),
    ("common/albino", "albino/albino", {"common": 2 / 4, "albino": 2 / 4}),
    ("common/black", "common/albino", {"common": 3 / 4, "black": 1 / 4}),
    ("common/albino", "black/golden", {"common": 2 / 4, "black": 1 / 4, "golden": 1 / 4}),
    ("black/rabbit_blue", "golden/albino", {"black": 2 / 4, "golden": 1 / 4, "albino": 1 / 4}),
    ("common/common", "albino/albino", {"common": 1}),
]


def parent(alleles):
    return Genome(*alleles.split("/"))


def coats_born(content, first, second, births):
    rng = Random(1)
    return Counter(
        heredity.of_parents(content, "rabbit", first, second, rng).coat for _ in range(births)
    )


def odds_shown(content, first, second, tested=(True, True)):
    return odds.coat_odds(content, "rabbit", *map(odds.known_of, (first, second), tested))


@pytest.mark.parametrize(("first", "second", "square"), PUNNETT_SQUARES)
def test_births_and_the_odds_shown_follow_the_punnett_square(first, second, square):
    """120,000 births in all."""
    content, parents = fixed_content(), (parent(first), parent(second))
    assert fits(coats_born(content, *parents, 20_000), square)
    assert odds_shown(content, *parents) == (square, 0)


def test_mutations_are_in_the_odds_shown():
    """One birth in 200 mutates. Half the time the other allele is albino, and lets a black, a
    golden or an albino show, which weigh 4, 2 and 2; it hides the blue, which weighs 2."""
    content, carrier = genetic_content(mutation_chance=0.005), parent("common/albino")
    expected = {
        "common": 0.995 * 3 / 4 + 0.005 / 2,
        "black": 0.005 / 2 * 0.4,
        "golden": 0.005 / 2 * 0.2,
        "albino": 0.995 / 4 + 0.005 / 2 * 0.4,
    }
    shown = odds_shown(content, carrier, carrier)
    assert shown.coats == pytest.approx(expected)
    assert fits(coats_born(content, carrier, carrier, 100_000), shown.coats)


def test_the_check_notices_odds_that_are_a_point_off():
    assert not fits(Counter(common=75_000, albino=25_000), {"common": 0.76, "albino": 0.24})


@pytest.mark.parametrize(
    ("first", "second", "tested", "sure", "hidden"),
    [
        ("common/albino", "common/albino", (False, False), {"common": 3 / 4}, 1 / 4),
        ("common/albino", "common/albino", (True, False), {"common": 3 / 4}, 1 / 4),
        ("common/common", "common/albino", (True, False), {"common": 1}, 0),
        # Whatever hides behind an albino, black wins over it.
        ("black/black", "albino/rabbit_blue", (True, False), {"black": 1}, 0),
        ("rabbit_blue/rabbit_blue",) * 2 + ((False, False), {"rabbit_blue": 1}, 0),
    ],
)
def test_odds_leave_open_what_an_untested_allele_decides(first, second, tested, sure, hidden):
    assert odds_shown(fixed_content(), parent(first), parent(second), tested) == (sure, hidden)


def test_an_untested_allele_changes_no_odds():
    content, mate = genetic_content(mutation_chance=0.005), parent("common/albino")
    plain, carrier = (
        odds_shown(content, parent(alleles), mate, (False, True))
        for alleles in ("common/common", "common/albino")
    )
    assert plain == carrier


def test_a_species_has_the_general_coats_that_do_not_leave_it_out():
    content = fixed_content(
        coats={"black": {"left_out": [{"species": "duck"}]}, "golden": {"retired": True}}
    )
    assert coats.coats_of(content, "rabbit") == ["common", "black", "albino", "rabbit_blue"]
    assert coats.coats_of(content, "duck") == ["common", "albino"]


def test_a_region_has_its_own_alleles():
    content = fixed_content()
    here = coats.regional_coats(content, "rabbit", Spot(10, 10))
    assert len(here) == 1
    assert coats.regional_coats(content, "rabbit", Spot(590, 590)) == here
    found = Counter(
        coats.regional_coats(content, "rabbit", Spot(600 * step, 0))[0] for step in range(1000)
    )
    assert fits(found, {"black": 0.4, "golden": 0.2, "albino": 0.2, "rabbit_blue": 0.2})


def test_a_few_lab_animals_carry_the_regions_allele():
    content, rng = genetic_content(lab_carrier_chance=0.15), Random(1)
    sold = Counter(heredity.of_a_lab(content, ["golden"], rng).alleles for _ in range(2000))
    assert fits(sold, {("common", "common"): 0.85, ("common", "golden"): 0.15})


def test_rescued_animals_carry_it_more_often_and_may_show_it():
    content, rng = genetic_content(rescue_allele_chance=0.4), Random(1)
    freed = Counter(heredity.of_the_wild(content, ["golden"], rng).alleles for _ in range(2000))
    assert fits(
        freed, {("common", "common"): 0.36, ("common", "golden"): 0.48, ("golden", "golden"): 0.16}
    )
