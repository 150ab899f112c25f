"""A rabbit's reference is 50. Black doubles it, golden triples it, and a star adds a half."""

import pytest

from apps.bots import queries as bots
from apps.bots.rules import keeping, trading
from apps.content.queries import live_content
from apps.core.rules.refusals import attempt
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.odds import known_of
from apps.trade.operations import buying, selling
from apps.trade.queries import prices
from apps.trade.rules import lots
from apps.trade.rules.lots import Terms
from apps.trade.rules.prices import References
from apps.world.queries import the_world
from apps.zoo.models import Animal
from apps.zoo.queries import estate_of
from tests.support.bots import idle_bot, notice, outlook_of
from tests.support.content import fixed_content
from tests.support.game import give_animal
from tests.support.market import bring_home
from tests.support.sandbox import Sandbox

GOLDEN = Genome("golden", "albino")


@pytest.mark.parametrize(
    ("coat", "stars", "price"),
    [
        ("common", 1, 60),
        ("common", 3, 60),
        ("common", 4, 90),
        ("black", 2, 120),
        ("golden", 5, 405),
    ],
)
def test_a_reference_follows_the_market_the_coat_and_the_stars(coat, stars, price):
    assert References(fixed_content(), {"rabbit": 1.2}).of("rabbit", coat, stars) == price


def test_a_fair_price_for_a_rare_coat_is_allowed_and_unsuspected_but_labs_ignore_it(zoo, stranger):
    rabbit = give_animal(zoo, "rabbit", genome=GOLDEN)
    for price in 25, 751:
        assert attempt(selling.list_animal, zoo.pk, rabbit.id, Terms(price)).code == "BAD_PRICE"
    lot = selling.list_animal(zoo.pk, rabbit.id, Terms(300, buy_now=300))
    assert (lot.reference, lot.ceiling) == (150, 750)
    buying.buy_now(stranger.pk, lot.id)
    assert prices.suspicious_pairs(live_content(), 0) == []
    bring_home(rabbit.id)
    assert selling.sell_to_lab(stranger.pk, rabbit.id) == 25


@pytest.mark.parametrize(("reserve", "price"), [(None, 150), (70, 210)])
def test_a_newborns_coat_multiplies_the_reserve_of_its_species(reserve, price):
    box = Sandbox()
    baby = box.lodge(state="for_sale", baby=True, genome=GOLDEN)
    baby.novel = False
    assert box.ask(lots.plan_newborn, baby, 150, reserve, 0).lot.reserve == price


def test_a_bot_asks_for_a_coat_what_it_is_worth():
    box = Sandbox(strategies={"collector": {"opening_factor": 1}})
    move = keeping.part_with(outlook_of(box), box.put("rabbit", 1, 2, genome=GOLDEN))
    assert move.args[1].opening_price == 150


@pytest.mark.parametrize(
    ("four_stars", "shown", "most"),
    [
        (37, {"known": known_of(Genome("black", "black"), False)}, 198),
        (37, {"known": known_of(Genome("common", "albino"), True)}, 99),
        (18, {"stars": 4}, 99),
    ],
)
def test_a_bot_passes_a_labs_price_only_for_what_no_lab_sells(four_stars, shown, most):
    box = Sandbox(
        strategies={"collector": {"bid_factor": 10}},
        genetics_tuning={"default": {"four_stars": four_stars}},
    )
    box.couple()
    box.tick(6)
    [move] = trading.bids(outlook_of(box, notices=[notice(**shown)]))
    assert move.args[1] == most


def test_a_bot_reads_of_a_lot_what_a_player_could(zoo):
    bot, family = idle_bot(zoo).bot, {"a": ["abc", "Ada", "black", 4, 0]}
    rabbit = give_animal(zoo, "rabbit", genome=GOLDEN, inbreeding=0.25, pedigree=family)
    selling.list_animal(zoo.pk, rabbit.id, Terms(150))

    def seen():
        outlook = bots.full_look(
            bot, estate_of(bot.pk), prices.references(live_content()), the_world()
        )
        return next(each for each in outlook.notices if each.tag == rabbit.tag)

    lot = seen()
    assert (lot.coat, lot.stars, lot.traits, lot.inbreeding) == ("golden", 3, (6, 6, 6), 0.25)
    assert lot.family_tree["a"].name == "Ada"
    assert "albino" not in repr(lot)
    Animal.objects.update(tested=True)
    assert seen().known.genome == GOLDEN
