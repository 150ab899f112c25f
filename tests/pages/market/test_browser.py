"""The market in Chromium, in a world with no bots to join in."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from apps.game.queries.audit import audit
from apps.trade.models import Lot
from apps.trade.operations.buying import place_bid
from apps.trade.operations.selling import sell_to_lab
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from tests.support.browser import PHONE, middle, run_until, serious_faults
from tests.support.game import STARTER_CELLS, new_zoo
from tests.support.market import expire_at
from tests.support.pages import starters

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def log_in(world, open_page, live_server):
    def log_in(zoo, **options):
        client, page = Client(), open_page(reduced_motion="reduce", **options)
        client.force_login(zoo.owner)
        session = {"name": "sessionid", "value": client.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        return page

    return log_in


def bid(page, amount):
    page.get_by_label("Your maximum").fill(str(amount))
    page.get_by_role("button", name="Bid", exact=True).click()
    page.get_by_role("button", name="Yes, bid").click()


def test_two_players_list_outbid_accept_and_breed(log_in):
    ann, bob, rival = new_zoo("ann"), new_zoo("bob"), new_zoo("rival")
    seller, buyer = log_in(ann), log_in(bob, **PHONE)
    actions.place_animal(bob.pk, starters(bob)[0].id, *STARTER_CELLS[0])
    sell_to_lab(bob.pk, starters(bob)[1].id)

    seller.goto("/zoo/")
    seller.mouse.move(*middle(seller, "#tray .ready"))
    seller.mouse.down()
    seller.mouse.move(600, 400, steps=2)
    expect(seller.locator(".depot")).to_have_count(1)
    seller.mouse.move(*middle(seller, ".depot .floor"))
    seller.mouse.up()
    seller.get_by_label("Opening price").fill("60")
    assert serious_faults(seller) == []
    seller.get_by_role("button", name="Open the lot").click()
    expect(seller.locator("#auction")).to_contain_text("No bid")
    lot = Lot.objects.get(seller=ann)
    place_bid(rival.pk, lot.pk, 80)

    buyer.goto("/market/")
    buyer.get_by_text("Filter and sort").click()
    buyer.get_by_label("Can breed with one of mine").check()
    buyer.get_by_role("button", name="Search").click()
    buyer.wait_for_url("**mate=on*")
    assert serious_faults(buyer) == []
    buyer.locator(f"#lot-{lot.pk} a").click()
    bid(buyer, 70)
    expect(buyer.locator("#auction")).to_contain_text("You were outbid")
    bid(buyer, 120)
    expect(buyer.locator("#auction")).to_contain_text("You lead")
    assert serious_faults(buyer) == []
    assert buyer.evaluate("document.documentElement.scrollWidth") == 390

    expire_at(lot.ends_at)
    seller.goto("/zoo/")
    seller.locator("#warnings").get_by_role("link", name="is offered for").click()
    seller.get_by_role("button", name="Accept").click()
    seller.get_by_role("button", name="Yes, sell").click()
    expect(seller.locator("#auction h2")).to_have_text("Sold")
    assert Zoo.objects.get(pk=rival.pk).coins == rival.coins

    run_until(lambda: estate_of(bob.pk).animal(lot.animal_id).ready)
    buyer.goto(f"/zoo/?animal={lot.animal_id}&move=1")
    buyer.locator("[data-suggested] .target").click()
    expect(buyer.locator(".piece.animal")).to_have_count(2)
    with editing(bob.pk) as edit:
        [pair] = edit.estates[bob.pk].pairs
        assert lot.animal_id in (pair.first_id, pair.second_id)
        # Skip most of the wait.
        pair.progress = 0.99
    babies = Animal.objects.filter(zoo=bob, baby=True)
    run_until(babies.exists)
    buyer.goto(f"/animals/{babies.get().pk}/history/")
    expect(buyer.locator("#animal")).to_contain_text(lot.animal.name)
    assert audit() == []
