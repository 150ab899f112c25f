"""What lets a grown bot go on growing. A zebra eats 10 rations, at 3 each from the purse."""

import pytest

from apps.bots import queries
from apps.bots.models import Bot
from apps.bots.operations import take_turn
from apps.bots.rules import investing, keeping, mating, provisioning, wishes
from apps.bots.rules.outlook import Market
from apps.content.queries import live_content
from apps.game.operations.setup import set_up
from apps.game.queries.audit import audit
from apps.trade.operations.buying import place_bid
from apps.trade.queries.prices import references
from apps.world.queries import the_world
from apps.zoo.models import LedgerLine
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules import breeding
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.bots import idle_bot, outlook_of
from tests.support.content import fixed_tables
from tests.support.game import new_zoo, place_starters
from tests.support.market import put_up
from tests.support.sandbox import Sandbox


def made(moves):
    return [(move.do.name, *move.args) for move in moves]


def zoo_of_level_3(coins=10_000, **changes):
    box = Sandbox(coins=coins, **changes)
    box.building("research", 3)
    box.couple("zebra")
    return box


@pytest.mark.parametrize(
    ("coins", "stock", "takings", "rations"),
    [
        (10_000, 0, 10, 600),
        (400, 0, 10, 100),
        (0, 0, 10, None),
        (10_000, 59, 10, 600),
        (10_000, 61, 10, None),
        (10_000, 0, 17, None),
    ],
)
def test_it_stocks_thirty_days_of_food_if_the_bill_matters(coins, stock, takings, rations):
    """Two zebras eat 60 rations between turns, and cost 2.5 a tick: 15 % of takings of 16.7."""
    box = zoo_of_level_3(coins)
    box.zoo.food_stock, box.zoo.hourly_takings = stock, takings
    moves = provisioning.purchases(outlook_of(box, market=Market(7, 2)))
    assert made(moves) == ([("BUY_FOOD", 7, rations)] if rations else [])


def test_it_pays_for_that_food_in_a_city(db):
    set_up(1, fixed_tables(species={"rabbit": {"rations": 10}}))
    bot = idle_bot(new_zoo("ann"))
    place_starters(bot)
    actions.grant(bot.pk, 10_000)
    take_turn(Bot.objects.get(zoo=bot), references(live_content()), the_world())
    assert estate_of(bot.pk).zoo.food_stock == 600
    assert LedgerLine.objects.get(code="FOOD_MARKET").amount == -1200
    assert audit() == []


def test_an_outgrown_pair_rests_unless_it_is_a_keepsake():
    box = zoo_of_level_3()
    box.couple("rabbit", y=3)
    duck, _ = box.couple("duck", y=4)
    assert made(mating.pauses(outlook_of(box))) == [("PAUSE_PAIR", duck.id, True)]
    box.act(breeding.plan_pause, duck.id, True)
    assert made(mating.pauses(outlook_of(box))) == []
    assert ("PAUSE_PAIR", duck.id, False) in made(mating.pauses(outlook_of(box, pets={"duck"})))


@pytest.mark.parametrize(("source", "wanted"), [(Source.BORN, True), (Source.LAB, False)])
def test_purchases_that_wait_for_a_place_stop_it_buying_but_its_own_young_do_not(source, wanted):
    box = zoo_of_level_3()
    for _ in range(3):
        box.lodge("zebra", Whereabouts.NURSERY, source)
    assert bool(wishes.wish_for(outlook_of(box), box.content.get(Species, "penguin"))) == wanted


def test_an_animal_is_worth_less_by_its_food():
    def gain(rations):
        box = zoo_of_level_3(species={"penguin": {"rations": rations}})
        taste = (outlook := outlook_of(box)).strategy.love_of_novelty
        penguin = box.content.get(Species, "penguin")
        return wishes.wish_for(outlook, penguin).gain / taste / outlook.fondness(penguin)

    # Twelve more a day, at 2 in a city.
    assert gain(10) - gain(22) == pytest.approx(1)


def test_it_buys_research_that_it_can_afford_however_slowly_it_repays():
    box = zoo_of_level_3(800_000)
    box.zoo.hourly_takings = 1
    assert ("UPGRADE", box.building("research").id) in made(investing.investments(outlook_of(box)))


def test_it_knows_which_of_its_lots_have_a_bid(world):
    bot = idle_bot(ann := new_zoo("ann"))
    lot = put_up(bot)

    def spoken_for():
        seen = Bot.objects.get(zoo=bot), estate_of(bot.pk), references(live_content()), the_world()
        return queries.full_look(*seen).spoken_for

    assert spoken_for() == set()
    place_bid(ann.pk, lot.id, lot.opening_price)
    assert spoken_for() == {lot.animal_id}


@pytest.mark.parametrize(("level", "move"), [(3, "SELL_TO_LAB"), (4, "LIST")])
def test_a_spare_animal_of_its_own_level_takes_the_slot_of_a_cheaper_lot(level, move):
    box = Sandbox(coins=0)
    box.building("research", 4)
    species = {3: "zebra", 4: "camel"}[level]
    for y in 2, 3, 4:
        box.put(species, 1, y)
    box.lodge("rabbit", Whereabouts.FOR_SALE, listed=True)
    sale = next(m for m in keeping.chores(outlook_of(box)) if m.do.name == "SELL_TO_LAB")
    assert (sale, *sale.then)[-1].do.name == move
