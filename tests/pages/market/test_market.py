"""Buying and selling. A rabbit's reference is 50, labs pay 25 for it, and a zoo starts with 600."""

import pytest
from django.test import Client

from apps.game.queries.audit import audit
from apps.trade.models import Lot
from apps.trade.operations.buying import place_bid
from apps.trade.operations.selling import list_newborns
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.game import place_starters
from tests.support.market import expire_at, put_up, stored
from tests.support.pages import post, starters, text_of, told


@pytest.fixture
def buyer(stranger):
    client = Client()
    client.force_login(stranger.owner)
    return client


def says(client, url, **fields):
    """The page that follows an action, with its message."""
    return text_of(client.get(post(client, url, **fields).url))


def test_listing_shows_the_limits_and_keeps_the_terms(zoo, owner, settings):
    settings.TICK_SECONDS = 60
    url = f"/animals/{starters(zoo)[0].id}"
    assert f'href="{url}/auction/"' in owner.get(f"/zoo/?animal={starters(zoo)[0].id}").text
    form = text_of(owner.get(f"{url}/auction/"))
    assert "From $26 to $250. The reference is $50." in form
    assert "Fee, only if it sells 5%" in form
    assert "20 min 4 h 1 d" in form

    assert "from $26 to $250" in says(owner, f"{url}/list/", opening_price=251, ticks=20)
    assert not Lot.objects.filter(seller=zoo).exists()
    page = says(owner, f"{url}/list/", opening_price=40, ticks=240, buy_now=200, reserve=90)

    assert "Closes in 4 h $40 No bid" in page
    assert "Buy now for $200 Your reserve $90 Fee at this price $2 You would receive $38" in page
    assert "$40 · Closes in 4 h" in text_of(owner.get("/zoo/"))


def test_a_bid_is_held_then_accepted_from_the_warning(zoo, stranger, owner, buyer):
    lot = put_up(zoo)
    url = f"/lots/{lot.id}/"
    assert "You lead at $40." in says(buyer, f"{url}bid/", amount=100)
    assert f"In escrow ${stored(lot).escrow}" in text_of(buyer.get("/market/my-bids/"))
    assert "cannot be withdrawn while a bid stands" in text_of(owner.get(url))
    expire_at(20)

    assert "$40 is offered for" in text_of(owner.get("/journal/"))
    assert "Sold for $40." in says(owner, f"{url}accept/")
    assert Zoo.objects.get(pk=zoo.pk).coins == 600 + 40 - 2
    assert "You won" in text_of(buyer.get("/market/my-bids/"))
    assert "is offered for" not in text_of(owner.get("/journal/"))
    assert audit() == []


def test_secrets_reach_nobody_else(zoo, stranger, owner, buyer):
    lot = put_up(zoo, reserve=233)
    place_bid(stranger.pk, lot.id, 177)
    screens = [f"/lots/{lot.id}/", "/market/", "/market/my-lots/", "/market/my-bids/", "/zoo/"]

    sellers, buyers = ([each.get(url).text for url in screens] for each in (owner, buyer))

    assert ("$233" in sellers[0], "$177" in buyers[0]) == (True, True)
    for secret, pages in ((177, sellers), (233, buyers)):
        assert not [page for page in pages if f"${secret}" in page or f'="{secret}"' in page]


def test_only_the_right_party_can_act(zoo, stranger, owner, buyer):
    lot = put_up(zoo)
    place_bid(stranger.pk, lot.id, 60)
    expire_at(100)
    before, rabbit = (estate_of(zoo.pk), estate_of(stranger.pk)), starters(zoo)[0].id

    for verb in ("accept", "refuse", "withdraw"):
        assert post(buyer, f"/lots/{lot.id}/{verb}/").status_code == 404
    assert post(owner, f"/lots/{lot.id}/retract/").status_code == 404
    assert post(buyer, f"/animals/{rabbit}/list/", opening_price=40, ticks=20).status_code == 404
    assert buyer.get(f"/animals/{rabbit}/auction/").status_code == 404
    assert "your own lot" in told(post(owner, f"/lots/{lot.id}/bid/", amount=70))
    assert (estate_of(zoo.pk), estate_of(stranger.pk)) == before


def test_after_a_refusal_the_animal_is_in_danger_until_listed_or_taken_back(zoo, stranger, owner):
    lot = put_up(zoo)
    place_bid(stranger.pk, lot.id, 60)
    expire_at(20)
    post(owner, f"/lots/{lot.id}/refuse/")

    page = text_of(owner.get("/market/my-lots/"))
    assert all(words in page for words in ("In danger", "List again", "Take back"))
    again = says(owner, f"/animals/{lot.animal_id}/list/", opening_price=30, ticks=20)
    assert "Withdraw the lot" in again
    assert "In danger" not in text_of(owner.get("/market/my-lots/"))
    post(owner, f"/lots/{Lot.objects.filter(seller=zoo).latest('pk').pk}/withdraw/")
    place_starters(zoo)
    post(owner, f"/animals/{lot.animal_id}/take-back/")
    assert estate_of(zoo.pk).animal(lot.animal_id).state == "reception"


def test_a_bidder_can_leave_a_silent_seller(zoo, stranger, buyer):
    lot = put_up(zoo)
    place_bid(stranger.pk, lot.id, 60)
    expire_at(20)
    assert "You may take your bid back in" in text_of(buyer.get(f"/lots/{lot.id}/"))
    expire_at(80)
    assert "You took your bid back" in says(buyer, f"/lots/{lot.id}/retract/")
    assert Zoo.objects.get(pk=stranger.pk).coins == 600


def test_buying_now_needs_a_truck_but_a_won_lot_waits_for_one(zoo, stranger, buyer):
    Zoo.objects.update(sale_slots=2)
    first, second = put_up(zoo, buy_now=80), put_up(zoo, buy_now=90, reserve=40)
    assert "It is yours for $80." in says(buyer, f"/lots/{first.id}/buy/")
    assert "Every truck is busy." in says(buyer, f"/lots/{second.id}/buy/")
    place_bid(stranger.pk, second.id, 50)
    expire_at(20)
    assert "waits for a truck" in text_of(buyer.get("/zoo/"))


def test_a_sale_slot_is_bought_once(zoo, owner):
    actions.grant(zoo.pk, coins=100_000)
    for _ in range(2):
        post(owner, "/market/slots/", token="same")
    assert f"{zoo.sale_slots + 1} slots are free." in text_of(owner.get("/market/my-lots/"))


def test_an_unsold_baby_is_in_danger_only_without_the_standing_order(zoo, owner):
    assert "will open at $70" in says(owner, "/market/reserve/", species="rabbit", price=70)
    with editing(zoo.pk) as edit:
        estate, slot = edit.estates[zoo.pk], Whereabouts.FOR_SALE
        baby = lodging.add_animal(estate, edit.content, "rabbit", Source.BORN, slot, baby=True)
    list_newborns([zoo.pk], 0)
    url = f"/zoo/?animal={baby.id}"

    page = owner.get(url)
    assert "$70 · Closes in" in text_of(page)
    assert "a lab will take it for $25" in text_of(page)
    assert 'id="alarm"' not in page.text
    post(owner, "/market/standing-order/", on=0)
    page = text_of(owner.get(url))
    assert ("In danger" in page, "a lab will take it" in page) == (True, False)
    assert "at the reference price" in says(owner, "/market/reserve/", species="rabbit", price="")


def test_an_id_too_big_for_the_database_is_not_found(owner):
    for url in ("/lots/{}/", "/zoos/{}/", "/animals/{}/history/", "/animals/{}/auction/"):
        assert owner.get(url.format(2**63)).status_code == 404
    for url in ("/lots/{}/accept/", "/animals/{}/take-back/", "/animals/{}/sell/"):
        assert post(owner, url.format(2**63)).status_code == 404


def test_a_grown_baby_is_among_the_babies_and_does_not_list_itself(zoo, owner, buyer):
    with editing(zoo.pk) as edit:
        estate, grown = edit.estates[zoo.pk], {"baby": True, "grown": True, "ready": True}
        baby = lodging.add_animal(estate, edit.content, "duck", Source.BORN, "nursery", **grown)
    post(owner, f"/animals/{baby.id}/list/", opening_price=40, ticks=20)
    lot = Lot.objects.get(animal=baby.id)
    assert f"{baby.name} Grown baby" in text_of(buyer.get("/market/?age=baby"))
    assert f'id="lot-{lot.pk}"' not in buyer.get("/market/?age=adult").text
    assert "Goes to Nursery" in text_of(buyer.get(f"/lots/{lot.pk}/"))

    expire_at(20)
    list_newborns([zoo.pk], 20)
    assert Lot.objects.get(animal=baby.id).status == "unsold"
    assert f"{baby.name} Not sold" in text_of(owner.get("/market/my-lots/"))
