"""Addresses are only read here: nothing is sent to any."""

from datetime import UTC, datetime

import pytest
from django.core.exceptions import ImproperlyConfigured

from apps.notifications.models import QuietHours
from apps.notifications.push import keys
from apps.notifications.push.checks import check_contact
from apps.notifications.rules.push import is_push_service, pause_after
from builazoo.settings.variables import mailbox
from tests.support.push import Phone, encoded


@pytest.mark.parametrize(
    "address",
    [
        "https://fcm.googleapis.com/fcm/send/abc:APA91-x_y",
        "https://jmt17.google.com/fcm/send/abc",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA",
        "https://web.push.apple.com/QGx",
        "https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%3d",
    ],
)
def test_the_browsers_services_are_known(address):
    assert is_push_service(address)


@pytest.mark.parametrize(
    "address",
    [
        "",
        "https://push.example/abc",
        "https://127.0.0.1/abc",
        "http://fcm.googleapis.com/abc",
        "https://fcm.googleapis.com:8443/abc",
        "https://fcm.googleapis.com.push.example/abc",
        "https://fcm.googleapis.com@push.example/abc",
        "https://fcm.googleapis.com\\@push.example/abc",
        "https://push.example/fcm.googleapis.com/abc",
        "https://push.example#.push.apple.com/abc",
        "https://notpush.apple.com/abc",
        "https://wéb.push.apple.com/abc",
        "https://fcm.googleapis.com/abc\n",
        "https://fcm.googleapis.com/a b",
        pytest.param("https://fcm.googleapis.com/" + "a" * 2000, id="too long"),
    ],
)
def test_any_other_address_is_refused(address):
    assert not is_push_service(address)


def test_only_keys_that_can_encrypt_are_taken():
    _, point, auth = Phone("").subscription.values()
    off_the_curve = encoded(b"\x04" + b"\x01" * 64)

    assert keys.can_encrypt_for(point, auth)
    for bad in (off_the_curve, auth), (point, auth[:-2]), (f"{point}!", auth), ("é", auth):
        assert not keys.can_encrypt_for(*bad)


def test_the_games_key_follows_from_the_secret_key(settings):
    first = keys.public_key()
    assert keys.public_key() == first
    settings.SECRET_KEY = "another"
    assert keys.public_key() != first


def test_the_pause_is_a_minute_for_each_unread_up_to_a_quarter_of_an_hour():
    assert [pause_after(unread) for unread in (1, 3, 200)] == [60, 180, 900]


@pytest.mark.parametrize(
    ("hours", "now", "until"),
    [
        ((22, 8), (1, 15, 20, 59), None),
        ((22, 8), (1, 15, 21, 0), (1, 16, 7)),
        ((22, 8), (1, 16, 6, 59), (1, 16, 7)),
        ((22, 8), (1, 16, 7, 0), None),
        ((13, 15), (1, 15, 12, 30), (1, 15, 14)),
        ((9, 9), (1, 15, 8, 30), None),
        # The clocks go forward that night.
        ((22, 8), (3, 29, 22, 0), (3, 30, 6)),
    ],
)
def test_quiet_hours_in_paris_seen_from_utc(hours, now, until):
    quiet = QuietHours(start=hours[0], end=hours[1], time_zone="Europe/Paris")
    expected = until and datetime(2031, *until, tzinfo=UTC)
    assert quiet.hold_until(datetime(2031, *now, tzinfo=UTC)) == expected


@pytest.mark.parametrize("typed", ["true", "mailto:olga@zoo.example", "olga@localhost"])
def test_a_mistyped_contact_is_refused(monkeypatch, typed):
    monkeypatch.setenv("CONTACT", typed)
    with pytest.raises(ImproperlyConfigured, match="must be an e-mail address"):
        mailbox("CONTACT")


@pytest.mark.parametrize(("contact", "count"), [("", 0), ("o@zoo.fr", 0), ("o@example.org", 1)])
def test_a_contact_that_gets_no_mail_is_reported(settings, contact, count):
    settings.PUSH_CONTACT = contact
    assert len(check_contact()) == count
