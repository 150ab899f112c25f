"""Each scene returns its victim at the tick when the danger starts, and the remedy."""

import pytest

from apps.trade.rules import lots
from apps.zoo.rules.construction import plan_move
from apps.zoo.rules.content import Cause
from apps.zoo.rules.lodging import plan_take_back
from apps.zoo.rules.messages import ZooEvent
from apps.zoo.rules.sale_slots import plan_unsold_order
from apps.zoo.rules.state import Source
from tests.support.sandbox import Sandbox


def companion(box):
    return box.put("duck", 2, 2)


def alone(box):
    box.put("duck", 4, 2)
    return box.put("rabbit", 1, 2), lambda: box.put("duck", 3, 4)


def not_visited(box):
    box.publish(care_tuning={"default": {"seen_per_visitor": 0.015}})  # 96 visitors see one animal
    companion(box)
    victim = box.put("rabbit", 4, 2)
    box.tick(23)
    assert victim.dangers == {}
    box.tick()

    def bring_the_gate_nearer():
        box.act(plan_move, box.building("ticket_office").id, 5, 2)
        box.tick(24)

    return victim, bring_the_gate_nearer


def hunger(box):
    box.publish(buildings={"food": {"capacity": 1}})
    companion(box)
    return box.put("rabbit", 1, 2), lambda: box.building("food", 2)


def predator(box):
    box.building("research", 2)
    box.put("fox", 2, 3, source=Source.ZOO)
    victim = box.put("rabbit", 1, 2)
    return victim, lambda: box.move(victim, 4, 3)


def research(box):
    box.zoo.unlocked_level = 7
    companion(box)
    return box.put("fox", 1, 2), lambda: box.building("research", 2)


def temperature(box):
    companion(box)
    box.ground((1, 2), temperature=31)
    return box.put("rabbit", 1, 2), lambda: box.ground((1, 2), temperature=30)


def biome(box):
    companion(box)
    box.ground((1, 2), biome="desert")
    return box.put("rabbit", 1, 2), lambda: box.ground((1, 2), biome="mountain")


def baby_not_placed(box):
    companion(box)
    victim = box.lodge(state="nursery", baby=True)
    box.tick(15)
    return victim, lambda: box.move(victim, 1, 2)


def adult_not_placed(box):
    companion(box)
    victim = box.lodge()
    box.tick(2)
    return victim, lambda: box.move(victim, 1, 2)


def not_taken_back(box):
    victim = box.lodge(state="for_sale")
    return victim, lambda: box.act(plan_take_back, victim.id)


def baby_unsold(box):
    box.act(plan_unsold_order, False)
    victim = box.lodge(state="for_sale", baby=True)
    return victim, lambda: box.act(plan_take_back, victim.id)


def let_the_market_look(box, animal):
    """A baby's deadline is the market's to enforce, between two of its lots."""
    if animal.baby and not box.ask(lots.plan_newborn, animal, 50, None, box.zoo.clock):
        box.ask(lots.give_up_on, animal)


# When it starts, and its delay: the published one × (1 + 0.25 × the ground's survival score).
SCENES = {
    alone: (0, 4500),
    not_visited: (24, 5400),
    hunger: (0, 3750),
    predator: (0, 3625),
    research: (0, 5292),
    temperature: (0, 3750),
    biome: (0, 3000),
    baby_not_placed: (15, 3600),
    adult_not_placed: (2, 3600),
    not_taken_back: (0, 3000),
    baby_unsold: (0, 2900),
}


@pytest.mark.parametrize("scene", SCENES)
def test_a_danger_shows_from_its_first_tick_and_kills_at_its_deadline(box, scene):
    start, delay = SCENES[scene]
    victim, _ = scene(box)
    assert victim.dangers == {scene.__name__: [start, start + delay]}
    box.tick(delay - 1)
    let_the_market_look(box, victim)
    assert victim in box.estate.animals
    box.tick()
    let_the_market_look(box, victim)
    assert (victim.state, victim.death_cause) == ("dead", scene.__name__)
    assert victim in box.estate.departed
    assert victim not in [*box.estate.animals, *box.estate.occupants().values()]
    assert sum(line.startswith(victim.name) for line in box.journal(ZooEvent.DIED)) == 1


@pytest.mark.parametrize("scene", SCENES)
def test_removing_the_cause_clears_the_danger(box, scene):
    victim, remedy = scene(box)
    box.tick(30)
    remedy()
    assert victim.dangers == {}


def test_every_cause_has_its_scene():
    assert {scene.__name__ for scene in SCENES} == set(Cause)


def test_a_danger_is_announced_once_and_a_death_names_its_cause():
    box = Sandbox(dangers={"biome": {"ticks": 50}})
    victim, _ = biome(box)
    box.tick(49)
    assert box.journal(ZooEvent.IN_DANGER) == [f"{victim.name} (Rabbit) is in danger: wrong biome."]
    box.tick()
    assert box.journal(ZooEvent.DIED) == [f"{victim.name} (Rabbit) died: wrong biome."]
    assert box.zoo.recent_deaths == 1


def test_a_deadline_is_fixed_when_the_danger_starts(box):
    victim, _ = biome(box)
    box.publish(dangers={"biome": {"ticks": 9000}})
    box.building("biome_workshop", 7)
    box.tick(30)
    assert victim.dangers == {"biome": [0, 3000]}


def test_of_two_dangers_the_earlier_kills():
    box = Sandbox(dangers={"biome": {"ticks": 9}, "temperature": {"ticks": 5}})
    box.ground((1, 2), biome="desert", temperature=-1)
    victim = box.put("rabbit", 1, 2)
    box.tick(10)
    assert (victim.death_cause, box.zoo.recent_deaths) == ("temperature", 1)


@pytest.mark.parametrize(
    ("hunter", "source", "neighbour"),
    [
        ("fox", Source.LAB, "rabbit"),
        ("fox", Source.BORN, "rabbit"),
        ("fox", Source.RESCUE, "rabbit"),
        ("fox", Source.ZOO, "fox"),
        ("duck", Source.ZOO, "rabbit"),
    ],
)
def test_only_a_predator_from_another_zoo_hunts_and_not_its_own_kind(
    box, hunter, source, neighbour
):
    box.put(hunter, 1, 2, source=source)
    assert "predator" not in box.put(neighbour, 2, 2).dangers


def test_appeal_outweighs_distance_in_who_is_seen():
    box = Sandbox(care_tuning={"default": {"seen_per_visitor": 0.015}})
    rabbit = box.put("rabbit", 2, 2)  # 1 / (1 + 0.25 × 1)
    fox = box.put("fox", 6, 5)  # 4 / (1 + 0.25 × 8)
    box.tick(24)
    assert (rabbit.unseen, fox.unseen) == (True, False)


def test_an_animal_placed_during_the_day_is_not_judged_on_it():
    box = Sandbox(care_tuning={"default": {"seen_per_visitor": 0.001}})
    box.tick()
    rabbit = box.put("rabbit", 1, 2)
    box.tick(23)
    assert "not_visited" not in rabbit.dangers
    box.tick(24)
    assert "not_visited" in rabbit.dangers


def test_loneliness_is_announced_when_a_death_brings_it():
    box = Sandbox(dangers={"biome": {"ticks": 50}})
    biome(box)
    box.tick(50)
    [widowed] = box.estate.placed
    assert box.journal(ZooEvent.IN_DANGER)[1:] == [
        f"{widowed.name} (Duck) is in danger: loneliness."
    ]
