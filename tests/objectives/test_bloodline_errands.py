"""The objectives of breeding: what they count, where they lead, and that luck blocks nothing."""

import pytest

from apps.genetics.rules.heredity import Genome
from apps.objectives.rules import bloodline_errands
from apps.objectives.rules.chain import Objective, next_among, steps_left
from apps.objectives.rules.goals import Career, Situation, count, reachable
from apps.zoo.rules import bloodlines, breeding
from apps.zoo.rules.state import Source
from tests.support.breeder import ALBINO, BLACK, CARRIER
from tests.support.sandbox import Sandbox
from tests.support.stud import LIVELY

KNOWN = {"genome": CARRIER, "tested": True}
FINE = Genome(genes="2222" + "1" * 14)


@pytest.fixture
def box():
    return Sandbox(genetics_tuning={"default": LIVELY | {"test_points": 10}})


def now(box):
    return Situation(box.estate, box.content, Career())


def progress(box, goal):
    return count(now(box), goal, None)


def errand(box, goal):
    return bloodline_errands.towards(now(box), goal)


def brief(box, goal):
    found = errand(box, goal)
    return found.task, found.hold and found.hold.code


def test_the_finest_animal_is_the_one_to_name(box):
    box.couple()
    albino = box.lodge(genome=ALBINO)
    assert (errand(box, "animals_named").animal, progress(box, "animals_named")) == (albino, 0)
    box.act(bloodlines.plan_naming, albino.id, "Snow")
    assert progress(box, "animals_named") == 1
    assert errand(box, "animals_named").animal is not albino


def test_a_test_waits_for_points_and_goes_to_a_rescue(box):
    box.couple()
    rescue = box.lodge(source=Source.RESCUE)
    box.zoo.research = 9
    assert errand(box, "animals_tested").hold
    box.zoo.research = 10
    assert brief(box, "animals_tested") == ("test_animal", None)
    assert errand(box, "animals_tested").animal is rescue


def test_a_carrier_counts_only_once_tested_and_no_errand_points_to_it(box):
    plain, carrier = box.put("rabbit", 1, 2), box.put("rabbit", 2, 2, genome=CARRIER)
    box.zoo.research = 100
    assert progress(box, "rare_alleles") == 0
    assert errand(box, "animals_tested").animal is plain
    assert brief(box, "rare_alleles") == ("find_coat", "NO_KNOWN_CARRIER")
    assert errand(box, "rare_coats_bred").species == ()
    box.act(bloodlines.plan_gene_test, carrier.id)
    assert progress(box, "rare_alleles") == 1
    assert errand(box, "rare_coats_bred").species == ("rabbit",)


def test_a_rescue_is_worth_one_test(box):
    rescue, box.zoo.research = box.lodge(source=Source.RESCUE), 100
    assert brief(box, "rare_alleles") == ("test_animal", None)
    box.act(bloodlines.plan_gene_test, rescue.id)
    assert brief(box, "rare_alleles") == ("find_coat", "NO_KNOWN_CARRIER")


def test_stars_and_coats_count_only_when_bred_here(box):
    box.couple("duck", y=4)
    fine, _ = box.couple(genome=ALBINO._replace(genes=FINE.genes))
    assert (fine.stars, progress(box, "stars_bred"), progress(box, "rare_coats_bred")) == (4, 0, 0)
    assert errand(box, "stars_bred").animal is fine
    box.estate.pair_of(fine).expecting = True
    box.review()
    assert progress(box, "stars_bred") == box.estate.animals[-1].stars
    assert progress(box, "rare_coats_bred") == 1
    # That pair can add no other coat.
    assert brief(box, "rare_coats_bred") == ("find_coat", "TWO_CARRIERS")
    assert reachable(box.content, "stars_bred", 9) == 5


def test_two_carriers_are_brought_together_paired_and_then_left_to_luck(box):
    box.put("rabbit", 1, 2)
    box.put("rabbit", 2, 2, **KNOWN)
    other = box.lodge(ready=True, **KNOWN)
    assert brief(box, "rare_coats_bred") == ("see_odds", "CARRIERS_APART")
    box.move(other, 5, 4)

    move = errand(box, "rare_coats_bred")
    assert (move.task, move.hold) == ("bring_together", None)
    box.move(move.animal, *move.cell)
    choice = errand(box, "rare_coats_bred")
    assert (choice.task, choice.hold) == ("choose_mate", None)
    box.act(breeding.plan_pairing, choice.animal.id, choice.mate.id)

    assert brief(box, "rare_coats_bred") == ("see_odds", "CARRIERS_PAIRED")


def test_carriers_born_in_one_zoo_are_no_couple(box):
    box.couple(source=Source.BORN, genome=BLACK)
    assert brief(box, "rare_coats_bred") == ("find_coat", "TWO_CARRIERS")


@pytest.mark.parametrize("goal", ["rare_alleles", "stars_bred", "rare_coats_bred"])
def test_one_that_needs_luck_gives_way_to_the_next(goal):
    later = {"goal": "animals_named", "target": 1}
    box = Sandbox(objectives={"place_pair": {"goal": goal, "target": 4}, "first_purchase": later})
    box.couple()
    assert next_among(box.ask(steps_left, Career())).objective.key == "first_purchase"


def test_they_wait_for_the_basics():
    box = Sandbox(objectives={"first_purchase": {"goal": "animals_named"}})
    box.couple()

    def hold(*claimed):
        steps = box.ask(steps_left, Career(claimed))
        return next(step for step in steps if step.objective.key == "first_purchase").errand.hold

    assert hold().code == "BASICS_FIRST"
    assert hold(*box.content.table(Objective).keys() - {"first_purchase"}) is None
