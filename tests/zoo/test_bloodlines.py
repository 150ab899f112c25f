"""Genes in a zoo: what they change, what is born, and what the breeder can do."""

from copy import deepcopy
from math import sqrt

import pytest

from apps.genetics.rules.coats import regional_coats
from apps.genetics.rules.heredity import Genome
from apps.trade.rules import labs
from apps.world.rules.geometry import Spot
from apps.zoo.rules import bloodlines, breeding, lodging
from apps.zoo.rules.breeding import Factor
from apps.zoo.rules.content import Cause, Species
from apps.zoo.rules.messages import ZooEvent, ZooReason
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.heredity import with_genes
from tests.support.labs import shelf_in
from tests.support.sandbox import Sandbox

BEST, AVERAGE, WORST = "222222", "111111", "000000"
ALBINO = Genome("albino", "albino")


def genes(stature=AVERAGE, fertility=AVERAGE, hardiness=AVERAGE):
    return Genome(genes=stature + fertility + hardiness)


def quick_zoo(**options):
    """A birth at every tick, and babies that stay babies."""
    rabbit = {"breeding_ticks": 1, "growth_ticks": 1000}
    return Sandbox(species={"rabbit": rabbit}, **options)


def attractiveness_with(genome):
    box = Sandbox(**with_genes())
    box.couple(genome=genome)
    return box.zoo.attractiveness


@pytest.mark.parametrize(
    ("genome", "factor"),
    [
        (ALBINO, 1.8),
        (Genome("common", "albino"), 1),
        (genes(stature=WORST), 0.7),
        # 24 points make four stars.
        (genes(stature=BEST), 1.3 * 1.15),
        (genes(BEST, BEST, BEST), 1.3 * 1.3),
    ],
)
def test_coat_stature_and_stars_multiply_appeal(genome, factor):
    assert attractiveness_with(genome) == pytest.approx(
        attractiveness_with(Genome()) * sqrt(factor)
    )


def test_fertility_and_inbreeding_set_a_pairs_pace():
    """An average pair takes 200 ticks."""
    box = Sandbox(**with_genes())
    box.put("rabbit", 1, 2, genome=genes(fertility=BEST))
    box.put("rabbit", 2, 2, inbreeding=0.25)
    [pair] = box.estate.pairs
    factors = box.ask(breeding.speed_factors, pair)
    assert factors[Factor.FERTILITY] == (1.5 + 1) / 2
    assert factors[Factor.INBREEDING] == pytest.approx((1 + 1 / 1.5) / 2)
    assert pair.duration == pytest.approx(200 / 1.25 / (5 / 6))


@pytest.mark.parametrize(
    ("details", "hottest"),
    [
        ({}, 30),
        ({"genome": genes(hardiness=BEST)}, 36),
        ({"genome": genes(hardiness=WORST)}, 24),
        ({"inbreeding": 0.25}, 24),
    ],
)
def test_hardiness_and_inbreeding_set_the_range_of_temperature(details, hottest):
    box = Sandbox(species={"rabbit": {"ideal_temperature": 18, "hottest": 30}}, **with_genes())
    animal, _ = box.couple(**details)
    box.ground((1, 2), temperature=hottest)
    assert Cause.TEMPERATURE not in animal.dangers
    box.ground((1, 2), temperature=hottest + 1)
    assert Cause.TEMPERATURE in animal.dangers


def test_a_baby_has_its_parents_genes_and_names():
    box = quick_zoo()
    first = box.put("rabbit", 1, 2, genome=Genome("albino", "albino", "2" * 18))
    second = box.put("rabbit", 2, 2, genome=Genome("black", "black", "0" * 18))
    box.tick()
    baby = box.estate.animals[-1]
    assert baby.genome == ("black", "albino", "1" * 18)
    assert baby.known.genome is None
    assert [baby.family_tree[side].name for side in "ab"] == [first.name, second.name]
    assert box.journal(ZooEvent.RARE_BIRTH) == [
        f"{baby.name} (Rabbit) was born with a rare coat: Black!"
    ]


def test_a_birth_comes_out_the_same_whenever_it_is_tried():
    box = quick_zoo()
    box.couple()
    later = deepcopy(box)
    later.tick(5, chance=0)
    for each in (box, later):
        each.tick()
    assert box.estate.animals[2].genome == later.estate.animals[2].genome != Genome()


def test_a_coat_new_to_the_zoo_gets_a_place_in_a_full_nursery():
    box = quick_zoo()
    box.put("rabbit", 1, 2, genome=Genome("common", "albino"))
    box.put("rabbit", 2, 2, genome=Genome("common", "albino"))
    while lodging.free_places(box.estate, box.content, Whereabouts.NURSERY):
        box.lodge(state=Whereabouts.NURSERY, baby=True)
    born = []
    while sum(baby.coat == "albino" for baby, _ in born) < 2:
        box.tick()
        baby = box.estate.animals[-1]
        born.append((baby, baby.state))
        lodging.send(box.estate, baby, Whereabouts.SOLD)
    albinos = [(baby.novel, state) for baby, state in born if baby.coat == "albino"]
    assert albinos == [(True, "nursery"), (False, "for_sale")]
    assert {state for baby, state in born if baby.coat == "common"} == {"for_sale"}
    assert box.estate.studbook["rabbit", "albino"].births == 2
    assert box.estate.rare_births == [box.estate.studbook["rabbit", "albino"]]


def test_the_studbook_keeps_the_best_of_each_coat():
    box = Sandbox(**with_genes())
    four, five = genes(BEST), genes(BEST, BEST)
    arrivals = [box.lodge(genome=each) for each in (Genome(), four, four, five, four, ALBINO)]
    assert [animal.novel for animal in arrivals] == [False, True, False, True, False, True]
    box.act(bloodlines.plan_naming, arrivals[3].id, "Champion")
    lodging.send(box.estate, arrivals[3], Whereabouts.SOLD)
    box.review()
    assert {key: (e.best_stars, e.best_name) for key, e in box.estate.studbook.items()} == {
        ("rabbit", "common"): (5, "Champion"),
        ("rabbit", "albino"): (3, arrivals[5].name),
    }


def test_a_lab_sells_carriers_of_its_own_region():
    box = Sandbox(**with_genes(lab_carrier_chance=1))
    shelf = shelf_in(box.content)
    bought = box.act(labs.plan_purchase, shelf, "duck", 0)
    assert bought.genome.alleles == ("common", *regional_coats(box.content, "duck", Spot(300, 0)))
    assert (bought.traits, bought.stars) == ((6, 6, 6), 3)


def test_a_test_costs_research_once_and_follows_the_animal(box):
    """Ten points, times the square of the level."""
    animal = box.lodge("fox", genome=Genome("common", "golden"))
    assert box.content.get(Species, "fox").level == 2
    box.zoo.research = 39
    assert box.refusal(bloodlines.plan_gene_test, animal.id) == "NOT_ENOUGH_RESEARCH"
    box.zoo.research = 100
    box.act(bloodlines.plan_gene_test, animal.id)
    assert box.booked(ZooReason.GENE_TEST) == [-40]
    assert box.refusal(bloodlines.plan_gene_test, animal.id) == "ALREADY_TESTED"

    box.act(bloodlines.plan_favourite, animal.id, True)
    assert animal.precious
    lodging.hand_over(box.estate, Sandbox().estate, animal)
    assert animal.known.genome.alleles == ("common", "golden")
    assert not animal.precious


def test_naming(box):
    animal = box.lodge()
    assert box.act(bloodlines.plan_naming, animal.id, "  Émile \n II ").name == "Émile II"
    turned = "Rex\N{RIGHT-TO-LEFT OVERRIDE}"
    assert box.act(bloodlines.plan_naming, animal.id, turned).name == "Rex"


@pytest.mark.parametrize("name", ["", " ", "\N{ZERO WIDTH SPACE}", "a\0", "\ud800", "x" * 25])
def test_a_name_must_be_short_and_visible(box, name):
    assert box.refusal(bloodlines.plan_naming, box.lodge().id, name) == "BAD_ANIMAL_NAME"


def test_a_chosen_mate_stays_and_those_left_pair_up(box):
    first, second = box.couple()
    third, fourth = box.couple(y=3)
    box.tick(50)
    box.act(breeding.plan_pairing, first.id, third.id)
    box.tick()
    assert [(pair.first_id, pair.second_id, pair.progress) for pair in box.estate.pairs] == [
        (first.id, third.id, 0),
        (second.id, fourth.id, 0),
    ]


def test_a_mate_must_suit(box):
    first, second = box.couple()
    far, waiting = box.put("rabbit", 4, 2), box.lodge()
    assert box.refusal(breeding.plan_pairing, first.id, far.id) == "UNSUITED"
    assert box.told == f"{first.name} cannot pair with {far.name}. Move it next to its partner."
    assert box.refusal(breeding.plan_pairing, first.id, first.id) == "UNSUITED"
    assert box.refusal(breeding.plan_pairing, first.id, waiting.id) == "NOT_ON_THE_GROUND"
    assert box.refusal(breeding.plan_pairing, first.id, second.id) == "NOTHING_TO_CHANGE"
    near = box.put("rabbit", 1, 3, source=Source.RESCUE)
    box.estate.pairs[0].expecting = True
    assert box.refusal(breeding.plan_pairing, near.id, first.id) == "EXPECTING"
