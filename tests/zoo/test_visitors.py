import math
from copy import deepcopy
from random import Random

import pytest

from apps.core.rules.numbers import MAX_AMOUNT
from apps.zoo.rules.content import Kind
from apps.zoo.rules.messages import ZooReason
from tests.support.sandbox import Sandbox

PLAIN = {
    "value_weight": 0,
    "species_bonus": 0,
    "filling_bonus": 0,
    "stay_per_species": 0,
    "stay_per_gift_shop": 0,
    "spending_exponent": 1,
}


def plain_zoo(appeal=4, **tuning):
    """Attractiveness 2 and a stay of 3 hours make a ticket of $6."""
    box = Sandbox(
        coins=0, visitor_tuning={"default": PLAIN | tuning}, species={"rabbit": {"appeal": appeal}}
    )
    box.put("rabbit", 1, 2)
    return box


def inside_after_each(box, ticks, **options):
    return [box.tick(**options) or sum(box.zoo.leaving) for _ in range(ticks)]


def test_nobody_visits_an_empty_zoo(box):
    box.tick(5, from_cities=100)
    assert (box.zoo.admitted_total, box.zoo.coins) == (0, 10_000)


def test_local_visitors_come_pay_and_leave_after_their_stay():
    box = plain_zoo()
    assert inside_after_each(box, 5) == [4, 8, 12, 12, 12]
    assert (box.zoo.admitted_total, box.zoo.coins, box.zoo.hourly_takings) == (20, 120, 24)


def test_a_days_takings_are_one_ledger_line_for_each_kind():
    box = plain_zoo()
    box.building("gift_shop")
    box.tick(24)
    assert box.booked(ZooReason.TICKETS) == [24 * 4 * 6]
    assert box.booked(ZooReason.GIFT_SHOPS) == [(4 + 23 * 5) * 2]
    assert box.zoo.unbooked_tickets == box.zoo.unbooked_gifts == 0


def test_the_ticket_office_lets_in_only_as_many_as_have_left():
    box = plain_zoo()
    assert inside_after_each(box, 4, from_cities=11) == [15, 20, 20, 20]
    assert box.zoo.admitted_total == 15 + 5 + 0 + 15


def test_a_smaller_ticket_office_throws_nobody_out():
    box = plain_zoo()
    box.building("ticket_office", 3)
    box.tick(from_cities=100)
    box.building("ticket_office", 1)
    assert inside_after_each(box, 3, from_cities=100) == [60, 60, 20]


def test_a_stay_grows_with_species_and_gift_shops_up_to_the_longest():
    box = Sandbox(visitor_tuning={"default": {"stay_per_species": 2}})
    stays = []
    for x, species in enumerate(["rabbit", "rabbit", "duck", "fox", "zebra", "penguin"], start=1):
        box.put(species, x, 2)
        stays.append(box.zoo.stay)
    assert stays == [5, 5, 7, 9, 11, 12]


def test_everyone_leaves_within_a_day():
    box = plain_zoo(base_stay=24, stay_per_species=24, longest_stay=24)
    box.tick(from_cities=100)
    box.estate.animals.clear()
    box.review()
    assert inside_after_each(box, 24) == [20] * 23 + [0]


def test_fractions_of_a_visitor_carry_over():
    box = plain_zoo(local_visitors=0.1)
    box.tick(3, from_cities=0.15)
    assert box.zoo.admitted_total == 0
    box.tick(17, from_cities=0.15)
    assert box.zoo.admitted_total == 5


def test_fractions_of_a_dollawr_carry_over():
    box = plain_zoo(ticket_factor=0.0125, gift_factor=0.05)
    box.building("gift_shop")
    box.tick(21)
    # 84 tickets at $0.075; 4 + 20 × 5 shoppers at $0.10.
    assert (box.zoo.unbooked_tickets, box.zoo.unbooked_gifts) == (6, 10)


def test_fractions_of_an_hour_carry_over():
    box = plain_zoo(base_stay=2.25, local_visitors=1)
    box.tick(4)
    assert sum(inside_after_each(box, 8)) == 8 * 2.25


@pytest.mark.parametrize(
    ("demand", "takings"),
    [(5, 5 * 8), (10, 10 * 8 * 1.25), (20, 20 * 8 * 1.5), (1000, 20 * 8 * 1.5)],
)
def test_demand_turned_away_raises_the_ticket_within_bounds(demand, takings):
    # 10 visitors an hour staying 4 hours would be twice the room: 2 ** exponent is 1.25.
    box = plain_zoo(base_stay=4, demand_exponent=math.log2(1.25))
    box.tick(from_cities=demand - 4)
    assert box.zoo.coins == takings


@pytest.mark.parametrize("seed", range(12))
def test_one_more_animal_an_upgrade_or_more_demand_never_lowers_takings(seed):
    rng = Random(seed)
    box = Sandbox(seed=str(seed))
    species = ["rabbit", "duck", "fox", "zebra"]
    for kind in ("ticket_office", "gift_shop"):
        box.building(kind, rng.randint(1, 6))
    for x in range(1, rng.randint(2, 6)):
        box.put(rng.choice(species), x, 2)
    demand = rng.choice([0, 2, 10, 30, 300]) * rng.random()

    def takings(change=lambda _: None, more=0):
        changed = deepcopy(box, {id(box.content): box.content})
        change(changed)
        changed.tick(from_cities=demand + more)
        return changed.zoo.hourly_takings

    def upgrade(kind):
        return lambda zoo: zoo.building(kind, zoo.building(kind).level + 1)

    improved = [
        *(takings(lambda zoo, key=key: zoo.put(key, 6, 2)) for key in species),
        *(takings(upgrade(kind)) for kind in (Kind.TICKET_OFFICE, Kind.GIFT_SHOP)),
        *(takings(more=more) for more in (0.1, 5, 500)),
    ]
    assert min(improved) >= takings() > 0


@pytest.mark.parametrize("from_cities", [0, 1.7, 3, 400])
def test_the_hourly_takings_shown_are_what_the_purse_gets_over_time(box, from_cities):
    box.building("gift_shop")
    box.put("zebra", 1, 2)
    box.tick(240, from_cities=from_cities)
    earned = sum(box.booked(ZooReason.TICKETS) + box.booked(ZooReason.GIFT_SHOPS))
    assert earned / 240 == pytest.approx(box.zoo.hourly_takings, rel=0.02)


def test_takings_stop_at_the_largest_purse():
    box = plain_zoo()
    box.building("gift_shop")
    box.zoo.coins = MAX_AMOUNT - 30
    box.tick(3)
    assert box.zoo.coins == MAX_AMOUNT
    assert box.zoo.unbooked_tickets + box.zoo.unbooked_gifts == 30
