"""A bot's turn takes in the zoos that it trades with, and never waits for one."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from apps.bots.operations import Sitting
from apps.bots.rules.moves import Move, MoveKind
from apps.content.queries import live_content
from apps.game.queries.audit import audit
from apps.zoo.models import Cell
from apps.zoo.operations import actions
from apps.zoo.operations.store import Store, editing
from apps.zoo.rules.habitats.layout import survey
from tests.support.bots import idle_bot
from tests.support.market import make_a_trader, put_up, stored
from tests.support.races import blocked_count, wait_until


def trader_near(zoo):
    bot = idle_bot(zoo)
    actions.grant(bot.pk, 10_000)
    return bot


def build_bid_and_build(bot, lot):
    with Sitting(bot.pk) as sitting:
        sitting.make(Move(MoveKind.BUY_CELL, ()))
        sitting.make(Move(MoveKind.BID, (lot.id, 50)))
        sitting.make(Move(MoveKind.BUY_CELL, ()))


def test_a_turn_with_a_bid_is_saved_once(zoo, monkeypatch):
    make_a_trader(zoo)
    bot, lot, saves, save = trader_near(zoo), put_up(zoo), [], Store.save
    monkeypatch.setattr(Store, "save", lambda *given: saves.append(1) or save(*given))
    build_bid_and_build(bot, lot)
    assert (len(saves), stored(lot).leader_id, audit()) == (1, bot.pk, [])


def test_the_survey_that_a_bot_reuses_follows_each_of_its_moves(zoo):
    bot = trader_near(zoo)
    with Sitting(bot.pk) as sitting:
        estate = sitting.hold()
        open_cells = len(estate.cells) - len(estate.buildings)
        for bought in (1, 2):
            sitting.make(Move(MoveKind.BUY_CELL, ()))
            assert len(estate.last_survey.habitat_at) == open_cells + bought
            assert estate.last_survey == survey(estate, live_content())
    assert estate.copy().last_survey is None


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_bot_lets_go_of_its_own_zoo_to_wait_for_a_busy_seller(zoo):
    make_a_trader(zoo)
    bot, lot = trader_near(zoo), put_up(zoo)
    cells = Cell.objects.filter(zoo=bot)
    before = cells.count()

    def turn():
        try:
            build_bid_and_build(bot, lot)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        with editing(zoo.pk):
            playing = pool.submit(turn)
            wait_until(lambda: blocked_count() or playing.done())
            assert cells.count() == before + 1
            # It would be a deadlock if the bot still held its zoo.
            actions.grant(bot.pk, 1)
        playing.result()
    assert (cells.count(), stored(lot).leader_id, audit()) == (before + 2, bot.pk, [])
