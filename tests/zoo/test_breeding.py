"""Two fed rabbits on ideal ground take 200 ticks: 240 / (1 + 0.5 × a score of 40 / 100)."""

import pytest

from apps.trade.rules.labs import plan_sale
from apps.zoo.rules import breeding
from apps.zoo.rules.breeding import Obstacle, next_try_at, obstacle, plan_pause
from apps.zoo.rules.messages import ZooEvent
from apps.zoo.rules.state import Source
from tests.support.sandbox import Sandbox


def quick_zoo(**options):
    """A try at every tick, and babies that stay babies."""
    return Sandbox(species={"rabbit": {"breeding_ticks": 1, "growth_ticks": 1000}}, **options)


def test_a_pair_gives_a_baby_to_the_nursery(box):
    first, second = box.couple()
    box.tick(199)
    assert box.zoo.births == 0
    box.tick()
    baby = box.estate.animals[-1]
    assert (baby.species, baby.state, baby.baby, baby.source) == ("rabbit", "nursery", True, "born")
    assert (baby.first_parent_id, baby.second_parent_id) == (first.id, second.id)
    assert box.journal(ZooEvent.BORN) == [f"{baby.name} (Rabbit) was born, and is in the nursery."]
    assert (box.zoo.births, box.zoo.recent_births) == (1, 1)


@pytest.mark.parametrize(
    ("species", "at", "sources", "expected"),
    [
        (("rabbit", "rabbit"), (2, 3), ("lab", "lab"), None),
        (("rabbit", "rabbit"), (2, 2), ("born", "lab"), None),
        (("fox", "fox"), (2, 2), ("lab", "lab"), None),
        (("zebra", "zebra"), (2, 2), ("lab", "zoo"), None),
        (("zebra", "zebra"), (2, 2), ("rescue", "born"), None),
        (("rabbit", "duck"), (2, 2), ("lab", "lab"), Obstacle.NO_MATE),
        (("rabbit", "rabbit"), (3, 2), ("lab", "lab"), Obstacle.NOT_ADJACENT),
        (("rabbit", "rabbit"), (2, 2), ("born", "born"), Obstacle.SAME_ORIGIN),
        (("zebra", "zebra"), (2, 2), ("lab", "lab"), Obstacle.NO_OUTSIDE_BLOOD),
        (("zebra", "zebra"), (2, 2), ("lab", "born"), Obstacle.NO_OUTSIDE_BLOOD),
    ],
)
def test_who_makes_a_pair(box, species, at, sources, expected):
    first = box.put(species[0], 1, 2, source=Source(sources[0]))
    second = box.put(species[1], *at, source=Source(sources[1]))
    assert box.ask(obstacle, first) is box.ask(obstacle, second) is expected
    assert len(box.estate.pairs) == (expected is None)


@pytest.mark.parametrize("side", ["first_parent_id", "second_parent_id"])
def test_a_parent_and_its_child_do_not_breed(box, side):
    parent = box.put("rabbit", 1, 2)
    child = box.put("rabbit", 2, 2, source=Source.BORN, **{side: parent.id})
    assert box.ask(obstacle, parent) is box.ask(obstacle, child) is Obstacle.RELATED
    assert box.estate.pairs == []


def test_an_animal_is_in_one_pair_at_a_time(box):
    box.couple()
    third = box.put("rabbit", 1, 3)
    assert (len(box.estate.pairs), box.ask(obstacle, third)) == (1, Obstacle.MATE_TAKEN)
    box.put("rabbit", 2, 3)
    assert len(box.estate.pairs) == 2


def test_an_unfed_partner_stops_the_pair():
    box = quick_zoo(buildings={"food": {"capacity": 1}})
    fed, _ = box.couple()
    box.tick(5)
    assert (box.ask(obstacle, fed), box.zoo.births) == (Obstacle.UNFED, 0)


@pytest.mark.parametrize("ground", [{"biome": "desert"}, {"temperature": 31}])
def test_bad_ground_under_one_partner_stops_the_pair(ground):
    box = quick_zoo()
    well, _ = box.couple()
    box.ground((2, 2), **ground)
    box.tick(5)
    assert (box.ask(obstacle, well), box.zoo.births) == (Obstacle.BAD_GROUND, 0)


@pytest.mark.parametrize(
    ("cells", "ground", "ticks"),
    [
        ([(1, 2), (2, 2)], {"biome": "forest"}, 286),  # 200 / 0.7
        ([(1, 2)], {"biome": "forest"}, 236),  # 200 / 0.85
        ([(1, 2), (2, 2)], {"temperature": 24}, 286),  # Halfway to the edge, where comfort is 0.4
        ([(1, 2), (2, 2)], {"temperature": 9}, 286),
        ([(1, 2), (2, 2)], {"temperature": 30}, 500),
        ([(1, 2), (2, 2)], {"biome": "forest", "temperature": 0}, 715),  # 200 / (0.7 × 0.4)
    ],
)
def test_biome_and_temperature_set_the_pace(box, cells, ground, ticks):
    box.ground(*cells, **ground)
    box.couple()
    assert next_try_at(box.estate.pairs[0]) == ticks


@pytest.mark.parametrize(
    ("births", "deaths", "ticks"),
    [
        (3, 0, 164),  # 240 / (1.35 for a score of 70 × 1.09)
        (27, 0, 126),  # 240 / (1.47 for a score of 94 × 1.3: only ten births count)
        (0, 2, 260),  # 200 × 1.3
    ],
)
def test_births_speed_breeding_and_deaths_slow_it(box, births, deaths, ticks):
    box.zoo.recent_births, box.zoo.recent_deaths = births, deaths
    box.couple()
    assert next_try_at(box.estate.pairs[0]) == ticks


def test_the_better_carried_score_speeds_the_pair(box):
    box.put("rabbit", 1, 2, carried_score=10)
    box.put("rabbit", 2, 2, carried_score=50)
    assert next_try_at(box.estate.pairs[0]) == 160  # 200 / 1.25


def test_progress_is_kept_when_the_pace_changes(box):
    box.couple()
    box.tick(100)
    box.ground((1, 2), (2, 2), temperature=30)
    assert next_try_at(box.estate.pairs[0]) == 100 + 500 // 2


@pytest.mark.parametrize("by", ["pausing", "parting"])
def test_a_stopped_pair_takes_up_where_it_left_off(box, by):
    first, second = box.couple()

    def stop(stopped):
        if by == "pausing":
            box.act(plan_pause, first.id, stopped)
        else:
            box.move(second, 3 if stopped else 2, 2)

    box.tick(50)
    stop(True)
    box.tick(200)
    assert box.ask(obstacle, first) is (
        Obstacle.PAUSED if by == "pausing" else Obstacle.NOT_ADJACENT
    )
    stop(False)
    assert (box.zoo.births, next_try_at(box.estate.pairs[0])) == (0, 250 + 150)


def test_a_new_partner_starts_from_nothing(box):
    first, second = box.couple()
    box.tick(50)
    box.move(second, 6, 5)
    third = box.put("rabbit", 1, 3)
    [pair] = box.estate.pairs
    assert (breeding.partners(box.estate, pair), next_try_at(pair)) == ((first, third), 250)
    assert box.refusal(plan_pause, second.id, True) == "NO_PAIR"


def test_a_failed_try_is_followed_by_a_short_wait(box):
    box.couple()
    box.tick(200, chance=0)
    assert (box.zoo.births, next_try_at(box.estate.pairs[0])) == (0, 220)


@pytest.mark.parametrize(("chance", "least", "most"), [(0, 0, 0), (0.7, 185, 235), (1, 300, 300)])
def test_the_seasons_odds_decide_each_try(chance, least, most):
    box = quick_zoo()
    box.couple()
    for _ in range(300):
        box.tick(chance=chance)
        del box.estate.animals[2:]
    assert least <= box.zoo.births <= most


def test_the_starter_pair_has_its_first_baby_early_and_without_fail(box):
    box.couple(source=Source.SHELTER)
    box.tick(30, chance=0)
    assert box.zoo.births == 1
    # 240 / (1.275 for a score of 55 × 1.03)
    assert next_try_at(box.estate.pairs[0]) == 30 + 183


@pytest.mark.parametrize("chosen", [True, False])
@pytest.mark.parametrize(("source", "births"), [(Source.SHELTER, 1), (Source.LAB, 0)])
def test_a_starter_s_new_mate_does_not_delay_the_first_baby(box, chosen, source, births):
    first, second = box.couple(source=source)
    suitor = box.put("rabbit", 1, 3)
    box.tick(15)
    if chosen:
        box.act(breeding.plan_pairing, first.id, suitor.id)
    else:
        second.x = 4
        box.review()
    [pair] = box.estate.pairs
    assert (breeding.partners(box.estate, pair), pair.progress) == ((first, suitor), births / 2)
    box.tick(14, chance=0)
    assert box.zoo.births == 0
    box.tick(chance=0)
    assert box.zoo.births == births


def test_a_baby_goes_to_the_nursery_else_to_a_sale_slot_else_the_birth_waits():
    box = quick_zoo()
    first, _ = box.couple()
    box.tick(10)
    babies = box.estate.animals[2:]
    assert [baby.state for baby in babies] == ["nursery", "for_sale"]
    assert box.ask(obstacle, first) is Obstacle.NO_ROOM
    assert len(box.journal(ZooEvent.BORN_FOR_SALE)) == len(box.journal(ZooEvent.BIRTH_WAITS)) == 1

    box.act(plan_pause, first.id, True)
    box.act(plan_sale, babies[0].id)
    assert box.zoo.births == 2
    box.act(plan_pause, first.id, False)
    assert (box.zoo.births, box.estate.animals[-1].state) == (3, "nursery")


def test_a_pair_ends_with_either_partner(box):
    first, second = box.couple()
    box.act(plan_sale, second.id)
    assert (box.estate.pairs, box.ask(obstacle, first)) == ([], Obstacle.NO_MATE)
