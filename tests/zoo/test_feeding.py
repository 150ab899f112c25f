import pytest

from apps.zoo.rules import feeding
from apps.zoo.rules.messages import ZooReason
from tests.support.sandbox import Sandbox


def unpaid_zoo(coins):
    """No takings, so that the purse holds only what the test puts in it."""
    return Sandbox(coins=coins, visitor_tuning={"default": {"ticket_factor": 0}})


def hungry(box):
    return [animal.species for animal in box.estate.animals if "hunger" in animal.dangers]


@pytest.mark.parametrize(
    ("stock", "left", "paid"), [(0, 0, [-39]), (4, 0, [-27]), (12.5, 0, [-2]), (20, 7, [])]
)
def test_each_species_eats_its_own_rations_from_the_stock_then_the_purse(box, stock, left, paid):
    for x, species in enumerate(["rabbit", "fox", "zebra"], start=1):  # 1 + 2 + 10 rations at $3
        box.put(species, x, 2)
    box.lodge("elephant")
    box.zoo.food_stock = stock
    box.tick(24)
    assert (box.zoo.food_stock, box.booked(ZooReason.FOOD), hungry(box)) == (left, paid, [])


def test_a_short_purse_feeds_in_order_of_arrival_and_comes_before_upkeep():
    box = unpaid_zoo(coins=11)
    for x, species in [(4, "fox"), (3, "zebra"), (2, "duck"), (1, "rabbit")]:
        box.put(species, x, 2)
    box.tick(24)
    assert hungry(box) == ["zebra", "rabbit"]
    assert (box.booked(ZooReason.FOOD), box.booked(ZooReason.UPKEEP)) == ([-9], [-2])
    assert box.ask(feeding.feeding_rate) == 0.5


def test_moving_an_animal_does_not_change_who_is_fed():
    box = Sandbox(buildings={"food": {"capacity": 1}})
    first = box.put("rabbit", 1, 2)
    box.put("duck", 2, 2)
    box.move(first, 3, 3)
    box.tick(24)
    assert (hungry(box), box.booked(ZooReason.FOOD)) == (["duck"], [-3])


def test_a_missed_ration_can_be_made_up_at_once():
    box = unpaid_zoo(coins=0)
    box.couple()
    assert box.refusal(feeding.plan_late_meal) == "NOBODY_HUNGRY"
    box.tick(24)
    assert box.refusal(feeding.plan_late_meal) == "NOT_ENOUGH_COINS"
    assert box.told == "Not enough Dollawrs: this costs $3."
    box.zoo.coins = 6
    box.act(feeding.plan_late_meal)
    assert (hungry(box), box.zoo.coins) == ([], 0)


def test_the_next_meal_ends_hunger_by_itself():
    box = unpaid_zoo(coins=0)
    box.couple()
    box.tick(24)
    assert hungry(box) == ["rabbit", "rabbit"]
    box.zoo.food_stock = 2
    box.tick(24)
    assert hungry(box) == []
