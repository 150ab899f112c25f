"""The home screen and the service worker."""

import json
import shutil
import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from playwright.sync_api import expect

from apps.notifications.models import Device
from apps.notifications.push.keys import public_key
from tests.support.browser import PHONE, serious_faults

# A real one would register with the browser's own push service.
_SUBSCRIBE = """PushManager.prototype.subscribe = async (options) => {
    window.askedWith = options.applicationServerKey;
    return { toJSON: () => (%s) };
};"""
_KEPT = """async () => (await (await caches.open((await caches.keys())[0])).keys())
    .map((request) => new URL(request.url).pathname)"""


def test_the_manifest_is_in_the_pages_language_and_its_icons_are_as_it_says(world, client):
    page = client.get("/login/", headers={"Accept-Language": "fr"}).text
    assert 'rel="manifest" href="/manifest.webmanifest?language=fr"' in page

    manifest = client.get("/manifest.webmanifest?language=fr").json()
    assert manifest["lang"] == "fr"
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        png = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


@pytest.mark.parametrize("path", ["/manifest.webmanifest", "/service-worker.js", "/offline/"])
def test_what_browsers_keep_reads_no_account(owner, client, django_assert_num_queries, path):
    with django_assert_num_queries(0):
        assert owner.get(path).content == client.get(f"{path}?language=</p>").content


@pytest.fixture
def chromium():
    """The shell neither installs apps nor shows notifications."""
    return shutil.which("chromium")


@pytest.mark.browser
def test_the_game_installs_subscribes_shows_a_push_and_works_offline(
    open_page, live_server, service, owner
):
    page = open_page(
        **PHONE, service_workers="allow", permissions=["notifications"], timezone_id="Asia/Tokyo"
    )
    session = {"name": "sessionid", "value": owner.cookies["sessionid"].value}
    page.context.add_cookies([session | {"url": live_server.url}])
    endpoint, p256dh, auth = service.phone().subscription.values()
    subscription = {"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}}
    page.add_init_script(_SUBSCRIBE % json.dumps(subscription))
    page.goto("/notifications/settings/")

    page.get_by_role("button", name="Notify me on this device").click()
    expect(page.locator("#subscribe [data-when=on]")).to_be_visible()
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    assert (Device.objects.get().endpoint, page.evaluate("askedWith")) == (endpoint, public_key())
    assert serious_faults(page) == []

    devtools = page.context.new_cdp_session(page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Every window of Playwright's is private.
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    [worker] = page.context.service_workers
    push = {"title": "Outbid", "body": "By Bob", "url": "/zoo/", "tag": "OUTBID"}
    shown = worker.evaluate(
        """(data) => new Promise((resolve) => {
            registration.showNotification = async (title, { body }) => resolve([title, body]);
            dispatchEvent(new PushEvent("push", { data }));
        })""",
        json.dumps(push),
    )
    assert shown == ["Outbid", "By Bob"]

    page.context.set_offline(True)
    page.goto("/zoo/")
    expect(page.get_by_role("heading")).to_have_text("The game cannot be reached")
    assert [path for path in page.evaluate(_KEPT) if "/static/" not in path] == ["/offline/"]
