"""What the stand-in gets. It is noon in UTC, and quiet hours run from 22:00 to 08:00."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from celery import current_app
from django.db import connection, connections
from django.test.utils import CaptureQueriesContext

from apps.accounts.models import User
from apps.notifications import tasks
from apps.notifications.models import Device, Notification
from apps.notifications.operations import pushing
from apps.notifications.operations.choosing import choose_kinds
from apps.notifications.operations.devices import add_device, ask_for_test, set_quiet_hours
from apps.notifications.push import transport
from apps.world.queries import the_world
from tests.support.game import run_ticks
from tests.support.push import CONTACT, CUT, DRIP, HANG
from tests.support.races import wait_until
from tests.support.state import undone

MINUTE, HOUR = 60, 3600


def bodies(phone):
    return [push.payload["body"] for push in phone.pushes]


@pytest.mark.storage
def test_a_push_is_encrypted_signed_and_sent_once(service, phone, tell, later):
    tell()
    later()
    later(HOUR)

    [(payload, claims, headers)] = phone.pushes
    assert payload == {
        "title": "You are outbid",
        "body": "Hello (OUTBID)",
        "url": f"/notifications/{Notification.objects.get().pk}/",
        "tag": "OUTBID",
    }
    assert b"Hello" not in phone.requests[0][1]
    assert (claims["aud"], claims["sub"]) == (service.origin, f"mailto:{CONTACT}")
    assert 0 < claims["exp"] - time.time() < 24 * HOUR
    # It may wait for a phone that is off, until the quiet hours.
    assert (headers["Content-Encoding"], int(headers["TTL"])) == ("aes128gcm", 10 * HOUR - 10)


def test_it_is_in_the_accounts_language(phone, tell, later):
    User.objects.update(language="fr")
    tell()
    later()
    assert bodies(phone) == ["Bonjour (OUTBID)"]


def test_a_messages_text_stays_off_the_lock_screen(phone, tell, later):
    tell("MESSAGE", "Meet me at the gate")
    later()
    assert bodies(phone) == ["You have a new message."]


def test_many_make_one_push_led_by_the_most_pressing_and_the_next_waits(phone, tell, later):
    for kind in "RARE_BIRTH", "DANGER", "OUTBID":
        tell(kind)
    later()
    tell("LOT_TO_ANSWER")
    later(3 * MINUTE - 1)
    assert bodies(phone) == ["Hello (DANGER)\nAnd 2 more notifications."]

    later(1)
    assert bodies(phone)[1:] == ["Hello (LOT_TO_ANSWER)"]


def test_nothing_for_what_is_read_undone_minor_or_anothers(phone, tell, later, stranger):
    tell()
    Notification.objects.update(read=True)
    with undone():
        tell()
    tell("CLUB")
    tell(to=stranger)
    later()
    assert phone.requests == []


def test_a_kind_that_is_turned_off_is_not_pushed_even_if_it_was_waiting(zoo, phone, tell, later):
    tell()
    choose_kinds(zoo.owner, outbid=False)
    later()
    tell()
    tell("RARE_BIRTH")
    later()
    assert bodies(phone) == ["Hello (RARE_BIRTH)"]


def test_a_new_device_hears_nothing_of_the_past(service, zoo, tell, later):
    tell()
    add_device(zoo.owner, **(phone := service.phone()).subscription)
    later()
    assert phone.requests == []


@pytest.mark.parametrize("change", [{"suspended_for": "Spam"}, {"is_active": False}])
def test_a_shut_account_gets_none(phone, tell, later, change):
    tell()
    User.objects.update(**change)
    later()
    assert phone.requests == []


def test_none_once_the_operator_turns_push_off(phone, tell, later, settings):
    tell()
    settings.PUSH_CONTACT = ""
    with CaptureQueriesContext(connection) as queries:
        later()
    assert (phone.requests, len(queries)) == ([], 0)


def test_quiet_hours_hold_everything_but_a_test_until_they_end(zoo, phone, tell, later):
    # It is 21:00 there.
    set_quiet_hours(zoo.owner, 20, 7, "Asia/Tokyo")
    tell("DANGER")
    later()
    ask_for_test(zoo.owner, Device.objects.get().pk)
    tell()
    later()
    later(10 * HOUR - 21)
    assert bodies(phone) == ["Push notifications work on this device."]

    later(1)
    assert bodies(phone)[1:] == ["Hello (DANGER)\nAnd 1 more notification."]


def test_ending_quiet_hours_lets_go_of_what_they_held(zoo, phone, tell, later):
    set_quiet_hours(zoo.owner, 11, 20, "UTC")
    tell()
    later()
    set_quiet_hours(zoo.owner, 0, 0, "UTC")
    later()
    assert len(phone.pushes) == 1


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(phone, tell, later, status):
    phone.answer = status
    tell()
    later()
    assert (len(phone.pushes), Device.objects.count()) == (1, 0)


@pytest.mark.parametrize("status", [400, 403, 307])
def test_a_refusal_is_not_tried_again_nor_a_redirect_followed(
    service, phone, tell, later, caplog, status
):
    elsewhere = service.phone()
    phone.answer, phone.answer_headers = status, {"Location": elsewhere.subscription["endpoint"]}
    tell()
    later()
    later(HOUR)

    assert (len(phone.requests), elsewhere.requests) == (1, [])
    assert Device.objects.get().failing
    assert f"did not take 1 push(es): {status}." in caplog.text


@pytest.mark.parametrize("answer", [503, CUT])
def test_a_busy_service_is_tried_three_more_times(phone, tell, later, caplog, answer):
    phone.answer = answer
    tell()
    later()
    for tries, wait in enumerate((MINUTE, 5 * MINUTE, 30 * MINUTE), start=1):
        later(wait - 1)
        assert len(phone.requests) == tries
        later(1)
    later(HOUR)
    assert len(phone.requests) == 4
    assert "secret-endpoint" not in caplog.text

    phone.answer = 201
    tell("DANGER")
    later()
    assert bodies(phone)[4:] == ["Hello (DANGER)"]
    assert not Device.objects.get().failing


@pytest.mark.parametrize(("asked", "wait"), [("600", 600), ("99999999999", HOUR), ("soon", 60)])
def test_too_many_requests_waits_as_long_as_it_is_told(zoo, phone, tell, later, asked, wait):
    phone.answer, phone.answer_headers = 429, {"Retry-After": asked}
    tell()
    later()
    ask_for_test(zoo.owner, Device.objects.get().pk)
    later(wait - 1)
    assert len(phone.requests) == 1
    later(1)
    assert len(phone.requests) == 2


@pytest.mark.parametrize("answer", [HANG, DRIP])
def test_a_service_that_never_finishes_its_answer_is_left(
    phone, tell, later, monkeypatch, caplog, answer
):
    monkeypatch.setattr(transport, "PATIENCE_SECONDS", 0.3)
    phone.answer = answer
    tell()
    later()
    assert Device.objects.get().failed_tries == 1
    assert "no answer" in caplog.text


def test_proxy_variables_are_ignored(service, phone, tell, later, monkeypatch):
    # As a proxy, the stand-in would be asked for a whole address, which is no phone's path.
    monkeypatch.setenv("http_proxy", service.origin)
    monkeypatch.setenv("no_proxy", "")
    tell()
    later()
    assert len(phone.pushes) == 1


def test_every_batch_is_sent_despite_a_notification_that_cannot_be_worded(
    service, phone, stranger, tell, later, monkeypatch
):
    monkeypatch.setattr(pushing, "_BATCH_SIZE", 1)
    add_device(stranger.owner, **(other := service.phone()).subscription)
    tell()
    Notification.objects.update(params={})
    tell(to=stranger)
    later()
    assert (bodies(phone), bodies(other)) == ([], ["Hello (OUTBID)"])


def test_pushes_have_a_queue_of_their_own():
    route = current_app.amqp.router.route({}, tasks.push.name)
    assert route["queue"].name != current_app.conf.task_default_queue


def test_a_hanging_service_holds_up_no_tick_page_or_other_phone(
    transactional_db, service, zoo, phone, owner, tell, later, monkeypatch
):
    monkeypatch.setattr(transport, "PATIENCE_SECONDS", 3600)
    add_device(zoo.owner, **(other := service.phone()).subscription)
    phone.answer, before = HANG, the_world().tick
    tell()

    def work():
        later()
        connections.close_all()

    with ThreadPoolExecutor(1) as worker:
        turn = worker.submit(work)
        try:
            wait_until(lambda: phone.requests and other.requests)
            with CaptureQueriesContext(connection) as queries:
                run_ticks(1)
                tell()
            status = owner.get("/zoo/").status_code
            # A second worker finds both devices taken.
            later()
            assert not turn.done()
        finally:
            service.released.set()
        turn.result()

    assert (the_world().tick, status, len(phone.requests)) == (before + 1, 200, 1)
    assert not any(Device._meta.db_table in query["sql"] for query in queries)
