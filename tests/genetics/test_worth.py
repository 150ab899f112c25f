"""What a pair's babies fetch, and which mate promises the most."""

from dataclasses import replace

import pytest

from apps.genetics.rules import effects, odds, worth
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.traits import AVERAGE_GENES
from apps.zoo.rules import mates
from tests.support.heredity import genetic_content, with_genes
from tests.support.sandbox import Sandbox

FINE_GENES = "2" * len(AVERAGE_GENES)


@pytest.mark.parametrize("genes_tested", [True, False])
def test_stars_are_worth_their_prices_by_their_odds(genes_tested):
    content = genetic_content()
    first = odds.known_of(Genome(genes=FINE_GENES), genes_tested)
    second = odds.known_of(Genome(), genes_tested)
    chances = odds.star_odds(content, first, second).items()
    mean = sum(chance * effects.price(content, "common", stars) for stars, chance in chances)
    assert worth.star_worth(content, first, second) == pytest.approx(mean)
    assert mean > 1


def test_two_carriers_show_their_coat_once_in_four_but_only_a_test_tells():
    content = genetic_content(mutation_chance=0)
    tested, untested = (odds.known_of(Genome("common", "albino"), each) for each in (True, False))
    albino = worth.coat_price(content, "albino")
    assert worth.coat_worth(content, "rabbit", tested, tested) == pytest.approx(0.75 + albino / 4)
    assert worth.coat_worth(content, "rabbit", untested, untested) == pytest.approx(1)


def test_a_known_carrier_comes_before_a_plain_mate_and_kin_come_last():
    box = Sandbox(**with_genes())
    family = {"a": ["0", "Ada", "common", 3, 0]}
    animal, sibling, plain, carrier = (
        replace(box.lodge(), coat="common", genes=AVERAGE_GENES, tested=True, **details)
        for details in (
            {"carried": "albino", "pedigree": family},
            {"carried": "common", "pedigree": family},
            {"carried": "common"},
            {"carried": "albino"},
        )
    )
    best = mates.best_first(box.content, animal, [sibling, plain, carrier])
    assert best == [carrier, plain, sibling]
