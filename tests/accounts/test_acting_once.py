from datetime import timedelta
from itertools import count

import pytest
import time_machine
from django.utils import timezone

from apps.accounts.models import Receipt
from apps.accounts.operations import create_account
from apps.accounts.receipts import act_once, forget_old_receipts
from apps.core.rules.refusals import NotFound, Refusal


@pytest.fixture
def user(db):
    return create_account("player").pk


@pytest.fixture
def action():
    """Answers how many times it has run."""
    return count(1).__next__


def test_the_same_key_gets_the_first_answer_without_acting_again(user, action):
    assert [act_once(user, key, "buy", action) for key in "aaba"] == [1, 1, 2, 1]


def test_keys_are_each_players_own(user, action):
    act_once(user, "a", "buy", action)
    assert act_once(create_account("other").pk, "a", "buy", action) == 2


def test_a_key_cannot_serve_another_request(user, action):
    act_once(user, "a", "buy", action)
    with pytest.raises(Refusal, match="KEY_REUSED"):
        act_once(user, "a", "sell", action)
    assert action() == 2


def test_a_refused_request_can_be_tried_again(user, action):
    def refuse():
        raise NotFound

    with pytest.raises(NotFound):
        act_once(user, "a", "buy", refuse)
    assert act_once(user, "a", "buy", action) == 1


def test_receipts_are_kept_for_a_week(user, action):
    for key, days in (("old", 8), ("recent", 6)):
        with time_machine.travel(timezone.now() - timedelta(days=days)):
            act_once(user, key, "buy", action)
    forget_old_receipts()
    assert [receipt.key for receipt in Receipt.objects.all()] == ["recent"]
