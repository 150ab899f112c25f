"""Each part of welfare, worked out by hand.

Ground weighs 20, room 30, the group 15, enrichment 20 and neighbours 15. A rabbit wants two cells,
a group of two to four, a burrow and a feeder, and a duck for company.
"""

import math

import pytest

from apps.wording.messages import say
from apps.zoo.rules import breeding, scores
from apps.zoo.rules.habitats.decorating import plan_decoration
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.habitats.tips import best_tip_for, tips_for
from apps.zoo.rules.state import block


def resident(box, animal):
    return box.ask(survey).residents[animal.serial]


def parts(box, animal):
    return resident(box, animal).parts


def fence_in(box, width, depth):
    """Leave a prairie of this size at (1, 2), and make the rest forest."""
    box.ground(*set(block(1, 2, 6, 4)) - set(block(1, 2, width, depth)), biome="forest")


def tips(box, animal):
    found = box.ask(tips_for, box.ask(survey), animal)
    return [(say(tip.help, tip.params, box.content), round(tip.points, 1)) for tip in found]


@pytest.mark.parametrize(
    ("biome", "degrees", "score"),
    [
        ("prairie", 18, 1),
        # Halfway from its ideal to its hottest, where 0.4 is left.
        ("prairie", 24, 0.7),
        ("forest", 24, 0.9 * 0.7),
        ("desert", 18, 0),
        ("prairie", 31, 0),
    ],
)
def test_ground_is_the_biome_times_the_temperature(box, biome, degrees, score):
    rabbit, _ = box.couple()
    box.ground((1, 2), biome=biome, temperature=degrees)
    assert parts(box, rabbit).ground == pytest.approx(score)


@pytest.mark.parametrize(
    ("width", "depth", "score"),
    [(6, 4, 1), (2, 2, 1), (3, 1, (3 / 4 - 0.3) / 0.7), (2, 1, (2 / 4 - 0.3) / 0.7)],
)
def test_room_is_the_share_of_what_all_its_animals_want(box, width, depth, score):
    rabbit, _ = box.couple()
    fence_in(box, width, depth)
    assert parts(box, rabbit).room == pytest.approx(score)


def test_a_species_with_no_needs_of_its_own_has_the_usual_ones(box):
    fence_in(box, 4, 1)
    zebra, _ = box.couple("zebra")
    # Two and a half cells each, a group of two to six, and nothing else to lack.
    assert parts(box, zebra)[1:] == pytest.approx(((4 / 5 - 0.3) / 0.7, 1, 1, 1))


def test_an_amenity_takes_room_and_enrichment_does_not(box):
    rabbit, _ = box.couple()
    fence_in(box, 2, 2)
    box.act(plan_decoration, "burrow", 1, 3)
    assert parts(box, rabbit).room == 1
    box.act(plan_decoration, "bench", 2, 3)
    assert parts(box, rabbit).room == pytest.approx((3 / 4 - 0.3) / 0.7)


@pytest.mark.parametrize(("herd", "score"), [(1, 1 / 2), (2, 1), (4, 1), (5, 4 / 5), (6, 4 / 6)])
def test_the_group_is_held_against_the_range_of_its_species(box, herd, score):
    rabbit, *_ = (box.put("rabbit", x, 2) for x in range(1, herd + 1))
    assert parts(box, rabbit).group == pytest.approx(score)


def test_only_those_in_its_own_habitat_are_its_group(box):
    rabbit, _ = box.couple()
    fence_in(box, 1, 4)
    assert parts(box, rabbit).group == 1 / 2


def test_each_different_thing_that_it_likes_in_its_habitat_counts_once(box):
    rabbit, _ = box.couple()
    fence_in(box, 3, 4)
    found = []
    for kind, x, y in ("burrow", 6, 5), ("burrow", 1, 3), ("burrow", 1, 4), ("feeder", 1, 5):
        box.act(plan_decoration, kind, x, y)
        found.append(parts(box, rabbit).enrichment)
    assert found == [0, 1 / 2, 1 / 2, 1]


def test_enrichment_does_nothing_once_its_biome_has_changed_under_it(box):
    rabbit, _ = box.couple()
    box.act(plan_decoration, "feeder", 1, 3)
    box.ground(*block(1, 2, 6, 4), biome="forest")
    assert parts(box, rabbit).enrichment == 0


@pytest.mark.parametrize(
    ("others", "score"),
    [
        ([], 0.7),
        (["duck"], 1),
        (["zebra"], 0.7 - 0.2),
        (["duck", "zebra", "penguin"], 1 - 2 * 0.2),
        (["duck", "fox"], 0),
    ],
)
def test_neighbours_are_companions_strangers_or_predators(box, others, score):
    rabbit, _ = box.couple()
    for x, species in enumerate(others, start=1):
        box.put(species, x, 5)
    assert parts(box, rabbit).neighbours == pytest.approx(score)


def test_a_predator_frightens_across_a_fence_but_not_across_two(box):
    rabbit, _ = box.couple()
    fence_in(box, 2, 4)
    fox = box.put("fox", 6, 5)
    assert (parts(box, rabbit).neighbours, parts(box, fox).neighbours) == pytest.approx(
        (0.7 - 0.3, 1)
    )
    box.ground(*block(3, 2, 1, 4), biome="fresh_water")
    assert parts(box, rabbit).neighbours == pytest.approx(0.7)


def test_welfare_weighs_the_parts_and_multiplies_appeal_and_breeding(box):
    rabbit, _ = box.couple()
    box.act(plan_decoration, "burrow", 1, 3)
    welfare = 20 + 30 + 15 + 20 / 2 + 15 * 0.7
    factor = 1 + 8 * (welfare / 100) ** 2

    assert resident(box, rabbit).welfare == pytest.approx(welfare)
    # Two rabbits of appeal 1 and value 0.05, one species, two cells filled, at the gate.
    assert box.zoo.attractiveness == pytest.approx(math.sqrt(2.1 * 1.1 * 1.02 * factor))
    speeds = box.ask(breeding.speed_factors, box.estate.pairs[0])
    assert speeds[breeding.Factor.WELFARE] == pytest.approx(0.5 + welfare / 100)
    assert box.estate.pairs[0].duration == pytest.approx(240 / math.prod(speeds.values()))


def test_an_animal_in_danger_brings_a_tenth(box):
    alone = box.put("rabbit", 1, 2)
    assert "alone" in alone.dangers
    welfare = 20 + 30 + 15 / 2 + 15 * 0.7
    assert box.ask(scores.attractiveness).welfare == pytest.approx(
        (1 + 8 * (welfare / 100) ** 2) / 10
    )


def test_one_more_animal_in_a_full_habitat_is_a_loss(box):
    fence_in(box, 4, 2)
    herd = [box.put("rabbit", x, 2) for x in range(1, 5)]
    before = box.zoo.attractiveness
    box.put("rabbit", 1, 3)
    assert not any(each.dangers for each in herd)
    assert box.zoo.attractiveness < before


def test_the_lowest_welfare_starts_no_danger(box):
    rabbit, fox = box.put("rabbit", 1, 2), box.put("fox", 2, 2)
    fence_in(box, 2, 1)
    box.tick(100, from_cities=5)
    assert resident(box, rabbit).welfare < 35
    assert rabbit.dangers == fox.dangers == {}


def test_tips_name_what_lacks_with_the_most_useful_first(box):
    rabbit, _ = box.couple()
    fence_in(box, 2, 1)
    box.ground((1, 2), temperature=24)
    assert tips(box, rabbit) == [
        ("The habitat is crowded. Cells lacking: 2.", round(30 * (1 - 0.2 / 0.7), 1)),
        ("Rabbit: it would enjoy some enrichment (Burrow).", 20),
        ("Rabbit: it would do better at 18 °C.", 6),
        ("Rabbit: it would like a companion (Duck).", 4.5),
    ]
    layout = box.ask(survey)
    best = box.ask(best_tip_for, layout, layout.residents[rabbit.serial].exhibit)
    assert (best.part, best.points) == ("room", pytest.approx(30 * (1 - 0.2 / 0.7)))


def test_an_animal_that_lacks_nothing_has_no_tip(box):
    rabbit, _ = box.couple()
    box.put("duck", 3, 2)
    box.act(plan_decoration, "burrow", 1, 3)
    box.act(plan_decoration, "feeder", 2, 3)
    assert (resident(box, rabbit).welfare, tips(box, rabbit)) == (100, [])
