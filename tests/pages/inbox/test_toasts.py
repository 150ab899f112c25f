import pytest

from apps.notifications.models import Notification
from apps.notifications.operations.choosing import choose_kinds
from apps.notifications.operations.sending import Notice, notify, notify_all
from apps.trade.rules.messages import LotEvent
from apps.zoo.operations.store import add_to_journals
from apps.zoo.rules.messages import ZooEvent
from tests.support.inbox import Tab, codes_in, outbid, toasts_on
from tests.support.market import skip_to
from tests.support.pages import post, text_of

CLOVER = {"name": "Clover", "species": "rabbit"}


def test_an_outbid_is_toasted_by_the_next_poll_and_never_again(zoo, owner):
    first, second = Tab(owner), Tab(owner, "/finance/")
    outbid(zoo)

    assert (first.poll(), first.poll(), second.poll()) == (["OUTBID"], None, [])
    assert "Notifications 1 unread" in text_of(second.page)
    assert toasts_on(owner.get("/help/")) == []


def test_an_action_that_leaves_the_screen_loses_no_toast(zoo, owner):
    Tab(owner)
    notify(zoo.owner_id, LotEvent.OUTBID, **CLOVER)

    answer = post(owner, "/zoo/holiday/", on=1, next="/finance/")

    assert toasts_on(owner.get(answer.url)) == ["OUTBID"]


def test_one_that_commits_after_a_later_one_is_toasted(zoo, owner):
    tab = Tab(owner)
    for pk, code in (9002, "OUTBID"), (9001, "BID_REFUSED"):
        Notification.objects.create(pk=pk, user=zoo.owner, code=code, params=CLOVER)
        assert tab.poll() == [code]


def test_a_tick_toasts_its_routine_and_each_notification_once(zoo, owner):
    tab = Tab(owner)
    add_to_journals([zoo.pk], 1, ZooEvent.GROWN, **CLOVER)
    add_to_journals([zoo.pk], 1, ZooEvent.IN_DANGER, cause="hunger", **CLOVER)
    # The world's clock moves on last.
    assert tab.poll() == ["IN_DANGER"]
    skip_to(1)
    assert tab.poll() == ["GROWN"]


def test_a_flood_is_counted_and_does_not_come_back(zoo, owner):
    tab = Tab(owner)
    notify_all([Notice(zoo.owner_id, LotEvent.OUTBID, CLOVER)] * 30)

    assert tab.poll() == ["OUTBID"] * 2
    assert "28 more notifications are in your inbox." in tab.page.text
    notify(zoo.owner_id, LotEvent.BID_REFUSED, **CLOVER)
    assert tab.poll() == ["BID_REFUSED"]


def test_a_silenced_kind_refreshes_the_page_and_says_nothing(zoo, owner):
    choose_kinds(zoo.owner, outbid=False)
    tab = Tab(owner)
    notify(zoo.owner_id, LotEvent.OUTBID, **CLOVER)

    assert (tab.poll(), tab.poll(), codes_in(zoo)) == ([], None, [])


@pytest.mark.parametrize("cookie", ["", "1.2", "9" * 99, "1.1.x", "99999.1.99999.99999"])
def test_a_browser_with_no_sound_cookie_hears_only_what_is_new(zoo, owner, cookie):
    notify(zoo.owner_id, LotEvent.OUTBID, **CLOVER)
    owner.cookies["told"] = cookie
    assert toasts_on(owner.get("/journal/")) == []

    notify(zoo.owner_id, LotEvent.BID_REFUSED, **CLOVER)
    assert toasts_on(owner.get("/journal/")) == ["BID_REFUSED"]


def test_an_unchanged_poll_takes_three_queries(zoo, owner, django_assert_num_queries):
    notify(zoo.owner_id, LotEvent.OUTBID, **CLOVER)
    tab = Tab(owner)
    with django_assert_num_queries(3):
        assert tab.poll() is None
