"""Following the adviser, in a zoo whose days are all alike."""

import pytest

from apps.cities.operations.deals import start_campaign
from apps.game.operations.phases import PHASES
from apps.standing_orders.operations import set_animal_orders, set_food_order
from apps.trade.operations.buying import buy_now
from apps.trade.operations.labs import buy_offer
from apps.zoo.models import Zoo
from apps.zoo.operations import actions, bloodlines, habitats
from apps.zoo.queries import estate_of
from tests.support.api import Caller
from tests.support.cities import ROUND_FIGURES, lone_zoo
from tests.support.game import new_zoo, run_ticks
from tests.support.market import bring_home, put_up
from tests.support.pages import set_ground
from tests.support.state import undone

# Days that are all alike, and pairs that breed several times in each.
STEADY = {
    "weathers": {
        key: {"visitors": 1, "breeding_chance": 1}
        for key in ("clouds", "heat", "rain", "snow", "storm")
    },
    "species": {
        key: {"appeal": appeal, "breeding_ticks": 6, "growth_ticks": 1, "level": level}
        for key, appeal, level in (("rabbit", 50, 1), ("duck", 40, 1), ("fox", 90, 2))
    },
    "start_tuning": {"default": {"first_birth_ticks": 1}},
    "breeding_tuning": {"default": {"score_bonus": 0, "birth_bonus": 0, "carried_score_bonus": 0}},
    "buildings": {"nursery": {"capacity": 3}},
    "visitor_tuning": ROUND_FIGURES["visitor_tuning"],
}


def steady_zoo(monkeypatch, **changes):
    """A rich zoo with a pair of rabbits, whose babies are sold as they grow up."""
    for name in PHASES.keys() - {"zoos", "tidying"}:
        # Deleted, it would be put back last, out of its order.
        monkeypatch.setitem(PHASES, name, lambda tick: None)
    zoo = lone_zoo(**STEADY | changes)
    set_ground(zoo, estate_of(zoo.pk).cells, "prairie", 18)
    actions.grant(zoo.pk, coins=1_000_000)
    set_animal_orders(zoo.pk, False, True, 1)
    return zoo


def advice_to(zoo):
    return {each["limit"]: each for each in Caller(zoo.owner).read("zoo/advice/")["advice"]}


def follow(zoo, step):
    bought = None
    match step["do"]:
        case "upgrade":
            actions.upgrade(zoo.pk, step["building"])
        case "build":
            actions.build(zoo.pk, step["kind"], *step["cell"])
        case "place" | "move":
            actions.place_animal(zoo.pk, step["animal"], *step["cell"])
        case "buy_from_lab":
            bought = buy_offer(zoo.pk, step["site"], step["key"]).id
        case "bid":
            lot = put_up(new_zoo("seller"), step["price"], step["species"], buy_now=step["price"])
            bought = buy_now(zoo.pk, lot.id).animal_id
        case "pair":
            bloodlines.choose_mate(zoo.pk, step["animal"], step["mate"])
        case "advertise":
            start_campaign(zoo.pk, step["site"], step["key"])
        case "order_food":
            set_food_order(zoo.pk, step["site"], 1)
        case "buy_cell":
            actions.buy_cell(zoo.pk, *step["cell"])
        case "landscape":
            actions.change_biome(zoo.pk, *step["cell"], step["biome"])
        case "unlock":
            habitats.unlock_decoration(zoo.pk, step["decoration"])
        case "decorate":
            habitats.decorate(zoo.pk, step["decoration"], *step["cell"])
        case "swap" | "move_building":
            piece = "animal" if step["animal"] else "building"
            habitats.rearrange(zoo.pk, piece, step[piece], *step["cell"])
    if bought:
        bring_home(bought)
        actions.place_animal(zoo.pk, bought, *step["cell"])


def a_days_gain(zoo):
    """From visitors less costs, and from sales, once the zoo has had time to fill."""
    run_ticks(8)
    before = Zoo.objects.get(pk=zoo.pk)
    run_ticks(24)
    after = Zoo.objects.get(pk=zoo.pk)
    sales = after.sales_total - before.sales_total
    return (after.coins - before.coins - sales), sales


def assert_it_pays_what_it_promises(zoo, advice, give_or_take=1):
    with undone():
        coins_without, sales_without = a_days_gain(zoo)

    purse = estate_of(zoo.pk).zoo.coins
    for step in advice["steps"]:
        follow(zoo, step)
    # A lot's road may have a toll, and a food order buys its first rations at once.
    assert purse - estate_of(zoo.pk).zoo.coins == pytest.approx(advice["price"], abs=5)
    coins, sales = a_days_gain(zoo)

    assert coins - coins_without == pytest.approx(advice["coins"], rel=0.02, abs=give_or_take)
    a_baby = advice["babies_worth"] / (advice["babies"] or 1)
    assert sales - sales_without == pytest.approx(advice["babies_worth"], abs=a_baby)
