"""What beat asks for beside the tick neither overlaps itself nor keeps the worker."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from apps.game import tasks
from apps.game.operations import auctions
from apps.trade.models import Lot
from apps.trade.operations.settlement import expire_lots
from tests.support.market import put_up, skip_to


@pytest.fixture
def due(zoo, stranger, settings):
    settings.TICK_BATCH_SIZE = 1
    lots = [put_up(zoo).id, put_up(stranger).id]
    skip_to(1000)
    return lots


def still_open():
    return Lot.objects.filter(status="open").count()


def test_expiry_that_is_under_way_is_not_begun_again(due, monkeypatch):
    judged = []

    def while_another_worker_is_asked(lot_ids):
        judged.extend(lot_ids)
        if len(judged) == 1:
            tasks.expire_auctions()
        expire_lots(lot_ids)

    monkeypatch.setattr(auctions, "expire_lots", while_another_worker_is_asked)
    with time_machine.travel(timezone.now(), tick=False):
        tasks.expire_auctions()
    assert (sorted(judged), still_open()) == (due, 0)


def test_slow_expiry_gives_the_worker_back_and_goes_on_at_its_next_turn(due, monkeypatch, settings):
    with time_machine.travel(timezone.now(), tick=False) as clock:

        def slowly(lot_ids):
            clock.shift(timedelta(seconds=settings.TICK_SECONDS / 4))
            expire_lots(lot_ids)

        monkeypatch.setattr(auctions, "expire_lots", slowly)
        tasks.expire_auctions()
        assert still_open() == 1
        tasks.expire_auctions()
        assert still_open() == 0


def test_with_workers_it_keeps_one_batch_and_sends_the_others(due):
    sent = []
    auctions.expire_some_auctions(sent.append)
    assert (sent, still_open()) == ([due[1:]], 1)
    for lot_ids in sent * 2:
        tasks.expire_lots(lot_ids)
    assert still_open() == 0
