"""Every player's screen on a phone, in French, whose words are the longer.

The screens are found from the routes, so a new one is checked with no line here.
"""

from http import HTTPStatus

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation

from apps.content.queries import live_content
from apps.equipment.rules.content import Weapon
from apps.expeditions import operations as expeditions
from apps.notifications.operations.sending import notify
from apps.notifications.queries import inbox_of
from apps.shops.operations import open_shop
from apps.social.operations.clubs.board import write_post
from apps.social.operations.guestbooks import sign_guestbook
from apps.social.operations.public_links import open_link
from apps.trade.rules.messages import LotEvent
from apps.world.models import Site
from apps.zoo.operations import actions, habitats
from apps.zoo.queries import estate_of
from tests.support.ads import ask_for
from tests.support.browser import PHONE, serious_faults
from tests.support.clubs import club_of, member_id
from tests.support.friends import befriend
from tests.support.game import building, give_animal, new_zoo, place_starters, run_ticks
from tests.support.market import put_up
from tests.support.missions import give_contract
from tests.support.ranger import give_item, zones_of
from tests.support.texts import write
from tests.support.walking import every_route

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

# What a query string shows besides.
PANELS = """
    /zoo/?animal={placed}
    /animals/{placed}/bloodline/
    /zoo/?animal={animal_id}&move=1&to=3_3
    /zoo/?building={building_id}
    /zoo/?cell=3_3&heat=1
    /zoo/?habitat={habitat_id}&welfare=1
    /zoo/?decoration={decoration_id}
    /zoo/?arrange=decorate&kind=bench&to=3_3
    /world/?site={city_id}&tab=campaigns
    /world/?site={lab_id}
    /world/?tab=sites
    /zoos/{own_site_id}/guestbook/
    /world/?zoom=0&heat=1
    /zones/{zone_id}/shop/?tab=sell
    /encyclopaedia/?chapter=enemies
"""
ERRORS = "400.html", "403.html", "403_csrf.html", "404.html", "500.html", "rejected.html"

# The page's own width hides a box that is cut off, so each text is measured too.
# The tray and a wide table scroll by design.
_LAYOUT_FAULTS = """width => {
    const faults = document.documentElement.scrollWidth > width ? ["scrolls sideways"] : [];
    for (const box of document.querySelectorAll("main :is(h1, h2, h3, p, dd, td, .button)")) {
        if (!box.checkVisibility() || box.closest(".unseen, .tray, .wide")) continue;
        const { left, right } = box.getBoundingClientRect();
        const spills = box.scrollWidth > box.clientWidth + 1 && box.clientWidth;
        if (left < 0 || right > width || spills) faults.push(`cut off: ${box.innerText}`);
    }
    return faults;
}"""
# Without JavaScript, the few buttons that only it can serve are not shown.
_SCRIPT_ONLY = """() => [...document.querySelectorAll("button, input, select, a")]
    .filter((each) => !(each.form || each.matches("[href], [aria-disabled], [aria-hidden]")))
    .filter((each) => !each.matches("[data-zoom-by], #sound *, #copy-link, #share-link"))
    .map((each) => `needs JavaScript: ${each.outerHTML}`)"""
# In a picture, the size on the screen is the font's times the picture's scale.
_TOO_SMALL = """() => [...document.body.querySelectorAll("*")].flatMap((each) => {
    const words = [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const text = each.matches("input, select") ? each.name : words.map((w) => w.data).join("");
    if (!text.trim() || !each.getClientRects().length || each.closest(".unseen")) return [];
    const matrix = each.getScreenCTM?.() ?? new DOMMatrix();
    const size = parseFloat(getComputedStyle(each).fontSize) * Math.hypot(matrix.a, matrix.b);
    return size < 12 ? [`${size.toFixed(1)} px: ${text.trim()}`] : [];
})"""
_MOVING = """() => document.getAnimations().map((each) => `moves: ${each.animationName}`)"""


def faults_on(page):
    page.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
    return [
        *page.evaluate(_LAYOUT_FAULTS, PHONE["viewport"]["width"]),
        *page.evaluate(_TOO_SMALL),
        *page.evaluate(_SCRIPT_ONLY),
        *page.evaluate(_MOVING),
        *serious_faults(page),
    ]


def serve_template(route):
    with translation.override("fr"):
        html = render_to_string(route.request.url.rpartition("/")[2], {"title": "Trop vite"})
    route.fulfill(body=html, content_type="text/html")


def screens_for(client, ids):
    """Each address that answers this client with a page."""
    for route in every_route():
        if route.pattern.startswith(("admin/", "api/", "metrics")):
            continue
        if route.pattern.endswith((".svg", ".css")):
            continue
        response = client.get(url := route.url(ids))
        assert response.status_code != HTTPStatus.NOT_FOUND, f"give `ids` what {url} needs"
        if response.status_code == HTTPStatus.OK and "html" in response["Content-Type"]:
            yield url


@pytest.fixture
def zoo(starter_world):
    return new_zoo("owner", "Le Grand Jardin des Hippopotames")


@pytest.fixture
def ids(zoo):
    """A zoo with something on every screen, and a value for each part of an address."""
    actions.grant(zoo.pk, coins=1_234_567)
    placed, _ = place_starters(zoo)
    friend = new_zoo("seller")
    lot, zone = put_up(friend, 70), zones_of(zoo)[0]
    befriend(zoo, friend)
    club = club_of(zoo, friend)
    write(friend, zoo, "Bonjour !")
    put_up(zoo, 70)
    run_ticks(2)
    open_shop(zoo.pk, zone)
    expeditions.set_out(zoo.pk, zone)
    notify(zoo.owner_id, LotEvent.OUTBID, name="Clover", species="rabbit", lot=lot.id)
    near = Site.objects.within(zoo.site.spot, 500)
    return {
        "ad_id": ask_for(friend).id,
        "club_id": club.pk,
        "contract_id": give_contract(zoo).pk,
        "entry_id": sign_guestbook(friend.pk, zoo.site_id, "hello", "Magnifique").pk,
        "key": open_link(zoo.pk).key,
        "member_id": member_id(friend),
        "post_id": write_post(friend.pk, "Qui a un lapin ?").pk,
        **{"invitation_id": 0, "request_id": 0, "subject": "player", "number": friend.site_id},
        "own_site_id": zoo.site_id,
        "animal_id": give_animal(zoo, "rabbit").id,
        "building_id": building(zoo, "ticket_office").id,
        "city_id": near.filter(kind="city").earliest("pk").pk,
        "decoration_id": habitats.decorate(zoo.pk, "bench", 5, 2).id,
        "habitat_id": estate_of(zoo.pk).cells[3, 2].habitat,
        "item_id": give_item(zoo, live_content().offered(Weapon)[0].key),
        "lab_id": near.filter(kind="lab").earliest("pk").pk,
        "lot_id": lot.id,
        "notification_id": inbox_of(zoo.owner_id)[0].pk,
        "placed": placed.id,
        "site_id": friend.site_id,
        "token": "expired",
        "uidb64": "nobody",
        "zone_id": zone,
    }


@pytest.mark.slow
def test_every_screen_fits_a_phone_is_legible_keeps_still_and_passes_axe(
    owner, ids, open_page, live_server
):
    page, faults = open_page(locale="fr-FR", reduced_motion="reduce", **PHONE), {}

    def check(url):
        assert page.goto(url).ok, url
        faults[url] = faults_on(page)

    for url in screens_for(Client(), ids):
        check(url)
    page.route("**/*.html", serve_template)
    for template in ERRORS:
        check(f"/{template}")
        assert page.get_by_role("link", name="Retour à votre zoo").is_visible()
    # Routing turns the browser's cache off.
    page.unroute_all()

    session = {"name": "sessionid", "value": owner.session.session_key}
    page.context.add_cookies([session | {"url": live_server.url}])
    for url in [*screens_for(owner, ids), *PANELS.format(**ids).split()]:
        if url not in faults:
            check(url)
    for url in ("/zoo/?heat=1", "/world/?zoom=0"):
        page.goto(url)
        for step in range(3):
            page.locator("[data-zoom-by='1']").tap()
            faults[f"{url}, magnified {step + 1}"] = page.evaluate(_TOO_SMALL)
    page.goto(f"/zoo/?animal={ids['placed']}")
    page.locator("form[action$='/sell/'] button").click()
    page.wait_for_selector("#question")
    faults["a question"] = faults_on(page)

    assert {"/", "/sign-up/", "/zoo/", "/world/", "/battle/", "/market/"} <= faults.keys()
    assert {url: found for url, found in faults.items() if found} == {}
