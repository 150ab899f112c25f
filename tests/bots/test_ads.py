"""Bots and wanted ads. A rabbit's reference is 50, and labs ask 150 for one."""

import pytest

from apps.bots.models import Bot
from apps.bots.rules import advertising, supplying
from apps.bots.rules.ads_in_view import AdInView
from apps.content.queries import live_content
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.pages.market.presenters.ads import new_ad_url
from apps.trade.models import Ad, Sale
from apps.trade.operations.ads import cancel_ad
from apps.trade.rules.ads import AdState, Want
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import Source
from tests.support.ads import ask_for, status_of
from tests.support.bots import notice, outlook_of
from tests.support.game import new_zoo, run_ticks
from tests.support.sandbox import Sandbox
from tests.support.worlds import fixed_world


@pytest.fixture
def box():
    return Sandbox()


def ad(price=63, species="rabbit", *, zoo_id=9, age=0, of_a_player=True, coat="", **more):
    state = AdState(5, zoo_id, species, coat, 1, False, price, -age, 1000, **more)
    return AdInView(state, of_a_player)


def moves(rule, box, *ads, **seen):
    return [(move.do.name, *move.args) for move in rule(outlook_of(box, ads=ads, **seen))]


def test_it_gives_a_spare_animal_for_its_reference_price_and_parts_no_pair(box):
    box.couple()
    assert moves(supplying.fills, box, ad(250)) == []
    spare = box.lodge(source=Source.BORN, ready=True)
    assert moves(supplying.fills, box, ad(50)) == [("FILL_AD", 5, spare.id)]
    assert moves(supplying.fills, box, ad(49)) == []
    spare.coat = "black"
    assert moves(supplying.fills, box, ad(99)) == []


def test_it_keeps_two_that_could_pair_and_what_it_bought_from_a_zoo(box):
    box.put("rabbit", 1, 2)
    box.lodge(ready=True)
    assert moves(supplying.fills, box, ad()) == []
    box.estate.animals.clear()
    box.couple()
    box.lodge(source=Source.ZOO, ready=True)
    assert moves(supplying.fills, box, ad()) == []


def test_it_gives_its_last_one_only_for_more_than_a_lab_asks(box):
    last = box.put("rabbit", 1, 2)
    assert moves(supplying.fills, box, ad(157)) == []
    assert moves(supplying.fills, box, ad(158)) == [("FILL_AD", 5, last.id)]


def test_it_leaves_a_bots_ad_to_players_for_a_while(box):
    box.couple()
    box.lodge(source=Source.BORN, ready=True)
    assert moves(supplying.fills, box, ad(age=119, of_a_player=False)) == []
    assert moves(supplying.fills, box, ad(age=120, of_a_player=False))


def test_it_takes_up_only_a_fairly_priced_plain_species_that_stays_wanted(box):
    def taken_up(*ads):
        return outlook_of(box, ads=ads).taken_up

    assert taken_up(ad(age=240)) == ["rabbit"]
    assert taken_up(ad(age=0), ad(49, age=240), ad(200, age=240, coat="black")) == []


def test_it_asks_for_a_mate_unless_a_lot_offers_one_and_cancels_once_it_has_one(box):
    box.building("research", 1)
    single = box.put("rabbit", 1, 2)
    want = Want("rabbit", first_hand=True, mate_id=single.id)
    own = ad(60, zoo_id=box.zoo.id, mate_id=single.id)
    assert moves(advertising.postings, box) == [("POST_AD", want, 60)]
    assert moves(advertising.postings, box, notices=[notice("rabbit")]) == []
    assert moves(advertising.postings, box, own) == moves(advertising.cancellations, box, own) == []

    box.lodge()

    assert moves(advertising.cancellations, box, own) == [("CANCEL_AD", 5)]
    assert moves(advertising.postings, box) == []


def test_its_ad_pays_less_than_any_lab_asks_and_at_most_half_its_purse():
    box = Sandbox(bot_ad_tuning={"default": {"offer_factor": 4}})
    box.building("research", 1)
    box.put("rabbit", 1, 2)
    assert [price for *_, price in moves(advertising.postings, box)] == [149]
    box.zoo.coins = 297
    assert moves(advertising.postings, box) == []


def test_a_bot_breeds_a_species_that_it_lacks_for_a_players_ad(db):
    quick = {"breeding_ticks": 4, "growth_ticks": 2}
    fixed_world(
        species={"duck": quick | {"appeal": 0.01}},
        bot_tuning={"default": {"turn_ticks": 3, "outgrown_levels": 1}},
        bot_ad_tuning={"default": {"take_up_ticks": 1}},
    )
    zoo = new_zoo("alone")
    bot = found_bot_zoo(live_content(), zoo.site.spot, "collector")
    actions.grant(bot.pk, 5000)
    posted = ask_for(zoo, 63, "duck")

    while status_of(posted) == "open":
        run_tick()

    sale = Sale.objects.get(buyer=zoo)
    assert (sale.seller_id, sale.animal.origin) == (bot.pk, f"zoo {bot.zoo.serial}")
    assert (Ad.objects.get(zoo=zoo).status, Bot.objects.get().set_aside) == ("filled", False)
    assert audit() == []


def a_level_ahead_of_a_bot(price):
    """Ducks are of level 2, which the bot may buy but cannot afford to research."""
    fixed_world(
        species={"duck": {"level": 2}},
        building_levels={"research_2": {"price": 10**6}},
        bot_tuning={"default": {"turn_ticks": 3}},
        bot_ad_tuning={"default": {"take_up_ticks": 1}},
    )
    zoo = new_zoo("ahead")
    bot = found_bot_zoo(live_content(), zoo.site.spot, "collector")
    for each in bot, zoo:
        actions.grant(each.pk, 5000)
    Zoo.objects.update(unlocked_level=2)
    return bot, ask_for(zoo, price, "duck")


def ducks_of(bot):
    return [each for each in estate_of(bot.pk).animals if each.species == "duck"]


@pytest.mark.parametrize(("price", "status"), [(163, "filled"), (157, "open")])
def test_a_bot_that_lacks_the_research_fetches_an_animal_only_at_a_profit(db, price, status):
    bot, posted = a_level_ahead_of_a_bot(price)
    run_ticks(40)
    assert (status_of(posted), ducks_of(bot), audit()) == (status, [], [])


def test_it_does_not_put_down_an_animal_fetched_for_an_ad_that_has_gone(db):
    bot, posted = a_level_ahead_of_a_bot(200)
    run_ticks(6)
    assert ducks_of(bot)
    cancel_ad(posted.zoo_id, posted.id)

    run_ticks(30)

    assert {each.state for each in ducks_of(bot)} <= {"for_sale"}


def test_the_form_gives_the_price_from_which_a_bot_fetches_one(db, client):
    """A lab asks 150. With a toll of 1 %, a fee of 5 % and 3 to spare, that makes 163."""
    _, posted = a_level_ahead_of_a_bot(163)
    client.force_login(Zoo.objects.get(pk=posted.zoo_id).owner)
    pages = (client.get(new_ad_url(Want(key))).text for key in ("duck", "rabbit"))
    assert ["From $163, a bot will fetch one" in page for page in pages] == [True, False]
