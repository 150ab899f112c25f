"""Turning pushes on and off, from the page and the API."""

import json
from datetime import timedelta

import pytest
from django.test import Client

from apps.accounts import credentials, recovery
from apps.accounts.links import reset_tokens
from apps.accounts.operations import api_token
from apps.game.operations.account_deletion import erase_account
from apps.lifecycle import registry
from apps.notifications.models import Device, QuietHours
from apps.notifications.operations.devices import add_device
from apps.notifications.push.keys import public_key
from apps.notifications.push.queries import devices_of
from apps.operators.backups.archive import LEFT_EMPTY
from apps.saves.download import personal_data

pytestmark = pytest.mark.usefixtures("clock")
PASSWORD = "a long enough password"


def post(client, path, **fields):
    return client.post(f"/push/{path}", fields, follow=True).text


def api(user, path="", body=None):
    headers = {"Authorization": f"Token {api_token(user)}"}
    if body is None:
        return Client().get(f"/api/v1/push/{path}", headers=headers)
    return Client().post(f"/api/v1/push/{path}", body, "application/json", headers=headers)


def with_password(user):
    user.set_password(PASSWORD)
    user.save()
    return user


def test_a_player_subscribes_tests_and_turns_off(service, owner, later):
    phone = service.phone()
    for _ in range(2):
        page = post(owner, "devices/", **phone.subscription, name="<i>", time_zone="Europe/Paris")
    assert "Your devices (1 of 5)" in page
    assert "This device" in page
    assert "<b>&lt;i&gt;</b>" in page
    assert "<option selected>Europe/Paris" in page
    assert not any(secret in page for secret in phone.subscription.values())

    for _ in range(2):
        post(owner, "devices/test/", device_id=Device.objects.get().pk)
    later()
    later()
    assert len(phone.pushes) == 1

    post(owner, "quiet-hours/", start=23, end=6, time_zone="Asia/Tokyo")
    assert str(QuietHours.objects.get()) == "23–6 Asia/Tokyo"
    assert "Your devices" not in post(owner, "devices/remove/", device_id=Device.objects.get().pk)


def test_the_same_through_the_api(service, zoo, later):
    phone, hours = service.phone(), {"start": 23, "end": 6, "time_zone": "Europe/Paris"}
    device = api(zoo.owner, "devices/", phone.subscription | {"name": "Tablet"}).json()
    api(zoo.owner, "quiet-hours/", hours)
    assert api(zoo.owner).json() == {"key": public_key(), "devices": [device], "quiet_hours": hours}

    api(zoo.owner, "devices/test/", {"device": device["id"]})
    later()
    api(zoo.owner, "devices/remove/", {"device": device["id"]})
    assert (len(phone.pushes), Device.objects.count()) == (1, 0)


def test_what_cannot_work_is_refused(service, zoo, owner, settings):
    good = service.phone().subscription
    for body, code in (
        (good | {"endpoint": "https://push.example/abc"}, "UNKNOWN_PUSH_SERVICE"),
        (good | {"auth": "short"}, "BAD_PUSH_KEYS"),
    ):
        assert code in api(zoo.owner, "devices/", body).text
    assert "not know that time zone" in post(owner, "quiet-hours/", start=1, end=2, time_zone="Oz")
    assert "could not read" in post(owner, "quiet-hours/", start=24, end=2, time_zone="UTC")
    settings.PUSH_CONTACT = ""
    assert "PUSH_IS_OFF" in api(zoo.owner, "devices/", good).text
    assert "sends no push" in owner.get("/notifications/settings/").text
    assert not Device.objects.exists()


def test_there_is_no_sixth_device_but_a_browser_can_replace_its_own(service, zoo, owner):
    for _ in range(4):
        add_device(zoo.owner, **service.phone().subscription)
    for _ in range(2):
        assert "(5 of 5)" in post(owner, "devices/", **(last := service.phone()).subscription)
    assert Device.objects.latest("pk").endpoint == last.subscription["endpoint"]
    assert "TOO_MANY_DEVICES" in api(zoo.owner, "devices/", service.phone().subscription).text


def test_a_stranger_can_neither_test_nor_remove_a_device(phone, stranger):
    body = {"device": Device.objects.get().pk}
    assert api(stranger.owner, "devices/test/", body).status_code == 404
    api(stranger.owner, "devices/remove/", body)
    assert not Device.objects.get().wants_test


def test_logging_out_ends_this_browsers_pushes_only(service, phone, owner):
    post(owner, "devices/", **service.phone().subscription)
    owner.post("/logout/")
    assert Device.objects.get().name == "Ann's phone"


@pytest.mark.parametrize(("name", "left"), [("owner", 1), ("stranger", 0)])
def test_after_a_session_runs_out_only_its_player_keeps_the_device(
    service, zoo, stranger, name, left
):
    browser = Client()
    for each in zoo, stranger:
        with_password(each.owner)
    browser.force_login(zoo.owner)
    post(browser, "devices/", **service.phone().subscription)
    del browser.cookies["sessionid"]

    assert browser.post("/login/", {"username": name, "password": PASSWORD}).status_code == 302
    assert Device.objects.count() == left


def test_a_subscription_serves_the_last_player_who_gave_it(phone, stranger):
    add_device(stranger.owner, **phone.subscription)
    assert Device.objects.get().user == stranger.owner


@pytest.mark.parametrize(
    "end",
    [
        lambda user: credentials.change_password(user, PASSWORD, "another long password"),
        lambda user: recovery.reset_password(user, reset_tokens.make_token(user), PASSWORD),
        erase_account,
    ],
    ids=["changed", "reset", "deleted"],
)
def test_a_new_password_or_a_deletion_ends_every_push(service, zoo, tell, later, end):
    add_device(with_password(zoo.owner), **(phone := service.phone()).subscription)
    tell()
    end(zoo.owner)
    later()
    assert (phone.requests, Device.objects.count()) == ([], 0)


def test_a_worker_with_another_secret_key_sends_and_deletes_nothing(
    zoo, phone, tell, later, settings
):
    tell()
    settings.SECRET_KEY = "another"
    later()
    assert (phone.requests, list(devices_of(zoo.owner)), Device.objects.count()) == ([], [], 1)


def test_a_device_lasts_a_year(phone, clock):
    for days, left in (364, 1), (2, 0):
        clock.shift(timedelta(days=days))
        registry.expire()
        assert Device.objects.count() == left


def test_the_download_and_backups_hold_no_endpoint_or_key(zoo, phone):
    data = json.dumps(personal_data(zoo.owner), default=str)
    assert "Ann's phone" in data
    assert not any(secret in data for secret in phone.subscription.values())
    assert Device._meta.label_lower.startswith(LEFT_EMPTY)


def test_the_apis_download_lists_devices_too(zoo, phone):
    headers = {"Authorization": f"Token {api_token(zoo.owner)}"}
    data = Client().get("/api/v1/account/data/", headers=headers).json()
    assert data.keys() == personal_data(zoo.owner).keys()
    assert [device["name"] for device in data["push_devices"]] == ["Ann's phone"]
