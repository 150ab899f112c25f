"""A bot's chores. The collector keeps two of a species, opens at 1 and asks 2.4 times its price."""

import pytest

from apps.bots.rules import keeping
from apps.trade.rules import labs
from apps.trade.rules.lots import Terms
from apps.zoo.rules import land
from apps.zoo.rules.state import Source
from tests.support.bots import first_move, outlook_of
from tests.support.sandbox import Sandbox

RABBIT_TERMS = Terms(50, 240, buy_now=120, reserve=50)


@pytest.fixture
def box():
    return Sandbox(coins=0)


def chores(box, **outlook):
    return [(move.do.name, *move.args) for move in keeping.chores(outlook_of(box, **outlook))]


def shrink_to(box, *free):
    """Leave the zoo only its occupied cells and these."""
    kept = {*box.estate.occupants(), *free}
    box.estate.cells = {at: cell for at, cell in box.estate.cells.items() if at in kept}


def test_it_places_an_animal_beside_a_mate_on_ground_that_suits(box):
    box.put("rabbit", 6, 5)
    box.ground((5, 4), (6, 4), biome="desert")
    second = box.lodge(ready=True)
    assert first_move(box) == ("PLACE", second.id, 5, 5)


def test_it_keeps_a_bought_predator_away_from_prey(box):
    box.building("research", 2)
    box.put("rabbit", 1, 2)
    shrink_to(box, (2, 2), (3, 2))
    fox = box.lodge("fox", source=Source.ZOO, ready=True)
    assert first_move(box) == ("PLACE", fox.id, 3, 2)


def test_it_landscapes_for_an_animal_that_no_cell_suits():
    box = Sandbox(coins=100_000)
    box.ground(*box.estate.cells, biome="desert")
    rabbit = box.lodge(ready=True)
    assert first_move(box) == ("BUILD", "biome_workshop", 1, 2)
    box.building("biome_workshop")
    assert first_move(box) == ("CHANGE_BIOME", 1, 2, "prairie")
    box.act(land.plan_biome_change, 1, 2, "prairie")
    assert first_move(box) == ("PLACE", rabbit.id, 1, 2)

    box.ground(*box.estate.cells, biome="prairie", temperature=40)
    box.building("climate_station", 7)
    assert first_move(box) == ("CHANGE_TEMPERATURE", 1, 2, 18)


def test_it_feeds_the_hungry_and_enlarges_a_food_store_that_is_short():
    box = Sandbox(buildings={"food": {"capacity": 1}})
    rabbit, _ = box.couple()
    rabbit.missed_ration = True
    assert chores(box) == [("FEED",), ("UPGRADE", box.building("food").id)]


def test_it_moves_an_animal_out_of_danger_and_sells_one_that_it_cannot_save():
    box = Sandbox(coins=0, dangers={"research": {"ticks": 500}})
    box.put("duck", 1, 2)
    box.ground((2, 2), biome="desert")
    rabbit = box.put("rabbit", 2, 2)
    assert first_move(box) == ("PLACE", rabbit.id, 1, 3)
    box.move(rabbit, 1, 3)
    fox = box.put("fox", 2, 3)
    assert first_move(box) == ("LIST", fox.id, Terms(400, 240, buy_now=960, reserve=400))


def test_it_lists_its_own_surplus_baby_or_with_no_slot_sells_it_to_a_lab(box):
    box.couple()
    baby = box.lodge(source=Source.BORN, state="nursery", ready=True)
    assert first_move(box) == ("LIST", baby.id, RABBIT_TERMS)
    box.lodge("duck", state="for_sale", listed=True)
    assert first_move(box) == ("SELL_TO_LAB", baby.id)


def test_a_full_herd_sells_the_animal_replaced_and_not_the_one_just_bought(box):
    oldest, _ = box.couple()
    box.lodge(source=Source.ZOO, ready=True)
    assert first_move(box) == ("LIST", oldest.id, RABBIT_TERMS)


def test_it_never_opens_at_a_price_that_a_lab_would_pay():
    box = Sandbox(strategies={"collector": {"opening_factor": 0.1, "asking_factor": 9}})
    move = keeping.part_with(outlook_of(box), box.put("rabbit", 1, 2))
    assert move.args[1] == Terms(26, 240, buy_now=250, reserve=26)


@pytest.mark.parametrize(("chance", "move"), [(1, "LIST"), (0, "SELL_TO_LAB")])
def test_it_clears_a_failed_sale(chance, move):
    box = Sandbox(strategies={"collector": {"replace_chance": chance}})
    unsold = box.lodge(state="for_sale")
    assert first_move(box)[:2] == (move, unsold.id)


def test_it_offers_one_of_two_rare_lab_animals_as_a_partner_one_lot_at_a_time(box):
    box.building("research", 3)
    box.zoo.sale_slots = 2
    first, _ = box.couple("zebra")
    assert chores(box) == [("LIST", first.id, Terms(2500, 240, buy_now=6000, reserve=2500))]
    box.lodge("zebra", state="for_sale", listed=True)
    assert chores(box) == []


def test_it_gives_a_level_that_it_has_outgrown_one_slot_at_most(box):
    box.building("research", 3)
    box.zoo.sale_slots = 2
    box.lodge(state="for_sale", listed=True)
    spares = box.put("rabbit", 1, 2), box.put("fox", 2, 2)
    moves = [keeping.part_with(outlook_of(box), spare).do.name for spare in spares]
    assert moves == ["SELL_TO_LAB", "LIST"]


def test_it_keeps_a_third_of_its_slots_for_species_of_its_own_level(box):
    box.building("research", 3)
    box.zoo.sale_slots = 3
    for _ in range(2):
        box.lodge(state="for_sale", listed=True)
    spares = box.put("fox", 1, 2), box.put("zebra", 2, 2)
    moves = [keeping.part_with(outlook_of(box), spare).do.name for spare in spares]
    assert moves == ["SELL_TO_LAB", "LIST"]


def test_it_brings_partners_together_at_the_cost_of_a_lesser_neighbour():
    box = Sandbox()
    box.building("research", 2)
    first, rabbit, second = box.put("fox", 1, 2), box.put("rabbit", 2, 2), box.put("fox", 4, 2)
    shrink_to(box, (5, 2))
    assert first_move(box) == ("PLACE", first.id, 5, 2)
    shrink_to(box)
    assert chores(box) == [("LIST", rabbit.id, RABBIT_TERMS)]
    assert (second.x, second.y) == (4, 2)


@pytest.mark.parametrize(("home", "leaves"), [("tundra", "zebra"), ("savanna", "penguin")])
def test_short_of_room_it_keeps_the_species_of_its_own_biome(home, leaves):
    box = Sandbox(species={"penguin": {"hottest": 30}})
    box.building("research", 3)
    box.ground((2, 2), biome="tundra")
    box.put("zebra", 1, 2)
    box.put("penguin", 2, 2)
    assert keeping.weakest(outlook_of(box, home=home), box.estate.placed).species == leaves


def test_over_its_largest_collection_it_sells_the_weakest_but_keeps_one_small_pair():
    box = Sandbox(coins=0, bot_tuning={"default": {"most_animals": 4}})
    box.building("research", 3)
    box.couple("rabbit")
    duck, _ = box.couple("duck", y=3)
    box.put("zebra", 3, 2)
    assert [move[:2] for move in chores(box)] == [("PAUSE_PAIR", duck.id), ("LIST", duck.id)]
    for x in 1, 2:
        box.act(labs.plan_sale, box.estate.occupants()[x, 3].id)
    assert keeping.weakest(outlook_of(box), box.estate.placed).species == "zebra"


def test_a_better_animal_takes_the_weakests_cell_and_a_worse_one_is_sold_on():
    box = Sandbox()
    box.building("research", 2)
    rabbit, _ = box.put("rabbit", 1, 2), box.put("fox", 2, 2)
    shrink_to(box)
    box.lodge("fox", ready=True)
    duck = box.lodge("duck", ready=True)
    assert [move[:2] for move in chores(box)] == [("LIST", rabbit.id), ("LIST", duck.id)]
