from collections import Counter
from random import Random
from statistics import fmean

import pytest

from apps.genetics.rules import heredity, odds, traits
from apps.genetics.rules.heredity import Genome
from tests.support.heredity import fits, genetic_content

HERD, PARENTS = 40, 10


def after_ten_generations(seed, choose):
    """The mean of each trait in a herd from the labs, of which ten breed in each generation."""
    content, rng = genetic_content(), Random(seed)
    herd = [heredity.of_a_lab(content, [], rng) for _ in range(HERD)]
    for _ in range(10):
        parents = choose(herd, rng)
        herd = [
            heredity.of_parents(content, "rabbit", *rng.sample(parents, 2), rng)
            for _ in range(HERD)
        ]
    return traits.Traits(*map(fmean, zip(*(traits.traits_of(g.genes) for g in herd), strict=True)))


def tallest(herd, rng):
    return sorted(herd, key=lambda genome: traits.traits_of(genome.genes).stature)[-PARENTS:]


def test_selection_raises_a_trait_and_leaves_the_others():
    herds = [after_ten_generations(seed, tallest) for seed in range(20)]
    assert min(herd.stature for herd in herds) > 10
    assert fmean(herd.fertility for herd in herds) == pytest.approx(6, abs=1)


def test_random_mating_raises_none():
    herds = [
        after_ten_generations(s, lambda herd, rng: rng.sample(herd, PARENTS)) for s in range(20)
    ]
    assert fmean(herd.stature for herd in herds) == pytest.approx(6, abs=1)


def test_a_baby_can_beat_both_parents():
    """Each of its twelve alleles is good at even odds: 1,586 ways in 4,096 give more than six."""
    content, rng = genetic_content(), Random(1)
    babies = (heredity.of_parents(content, "rabbit", Genome(), Genome(), rng) for _ in range(4000))
    taller = Counter(traits.traits_of(baby.genes).stature > 6 for baby in babies)
    assert fits(taller, {True: 1586 / 4096, False: 2510 / 4096})


def test_labs_sell_average_animals():
    content, rng = genetic_content(), Random(1)
    sold = {heredity.of_a_lab(content, [], rng).genes for _ in range(50)}
    assert {traits.traits_of(genes) for genes in sold} == {(6, 6, 6)}
    assert len(sold) > 40


@pytest.mark.parametrize(
    ("points", "stars"), [(0, 1), (12, 1), (13, 2), (18, 3), (20, 3), (21, 4), (26, 5), (36, 5)]
)
def test_stars_sum_the_traits_up(points, stars):
    assert traits.stars_for(genetic_content(), points) == stars


def test_odds_of_stars_for_tested_parents():
    """The baby has 19 points for sure, and two more genes that each give one at even odds."""
    first, second = Genome(genes="2" * 10 + "11" + "0" * 6), Genome(genes="2" * 9 + "0" * 9)
    known = (odds.known_of(each, tested=True) for each in (first, second))
    assert odds.star_odds(genetic_content(), *known) == {1: 0, 2: 0, 3: 0.75, 4: 0.25, 5: 0}


def test_odds_of_stars_hold_for_untested_lab_animals():
    content, rng = genetic_content(), Random(1)
    born = Counter()
    for _ in range(5000):
        parents = [heredity.of_a_lab(content, [], rng) for _ in range(2)]
        baby = heredity.of_parents(content, "rabbit", *parents, rng)
        born[min(4, traits.stars_for(content, sum(traits.traits_of(baby.genes))))] += 1
    shown = odds.star_odds(content, *(odds.known_of(each, tested=False) for each in parents))
    # Five stars are too few to count apart.
    shown[4] += shown.pop(5)
    assert fits(born, shown)
