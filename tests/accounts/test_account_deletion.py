"""A player's data: taking it away, and deleting it."""

import io
import json

import pytest
from django.apps import apps

from apps.accounts.models import User
from apps.accounts.operations import api_token
from apps.bots.models import Bot
from apps.content.queries import live_content
from apps.game.operations.account_deletion import delete_account
from apps.game.queries.audit import audit
from apps.saves.reading import read_save
from apps.shops.operations import open_shop
from apps.trade.models import Delivery, Lot, Sale
from apps.trade.operations.buying import buy_now, place_bid
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import actions
from tests.support.accounts import api_status, logs_in
from tests.support.game import PASSWORD, new_zoo, place_starters, run_ticks
from tests.support.market import expire_at, lines, purses, put_up, stored
from tests.support.pages import text_of
from tests.support.races import race, tally
from tests.support.ranger import give_item, zones_of
from tests.support.state import stored_state

CONSENT = {"password": PASSWORD, "understood": "on"}
SECRET_MAXIMUM = 173


@pytest.fixture
def trader(zoo, stranger):
    """It has sold, has a truck on the road, sells a lot with a bid, and leads another."""
    Zoo.objects.update(sale_slots=4)
    place_starters(zoo)
    give_item(zoo)
    open_shop(zoo.pk, zones_of(zoo)[0])
    buy_now(stranger.pk, put_up(zoo, buy_now=60).id)
    buy_now(zoo.pk, put_up(stranger, buy_now=70).id)
    [before] = purses(stranger)
    selling, leading = put_up(zoo), put_up(stranger)
    place_bid(stranger.pk, selling.id, SECRET_MAXIMUM)
    place_bid(zoo.pk, leading.id, 90)
    return selling, leading, before


def test_the_download_holds_the_player_s_data_and_no_secret(trader, owner, zoo):
    token = api_token(zoo.owner)
    logs_in("a guess")
    response = owner.post("/account/data/")
    data, history = response.json(), response.json()["history"]

    assert response["Content-Disposition"] == 'attachment; filename="builazoo-owner.json"'
    assert (data["account"]["username"], len(data["failed_logins"])) == ("owner", 1)
    assert [(s["role"], s["price"]) for s in history["sales"]] == [("seller", 60), ("buyer", 70)]
    assert history["bids"][-1]["amount"] == 90
    booked = sum(line["amount"] for line in history["ledger"] if line["currency"] == "coins")
    assert booked == purses(zoo)[0]
    save, _ = read_save(io.BytesIO(json.dumps(data["zoo"]).encode()), live_content())
    assert save.name == "owner's zoo"
    for secret in (token, zoo.owner.password, "stranger"):
        assert secret not in response.text
    assert SECRET_MAXIMUM not in (history["lots"][-1] | {"id": 0}).values()


def test_deleting_settles_lots_bids_and_trucks(trader, owner, zoo, stranger):
    selling, leading, purse_before_bidding = trader
    token = api_token(zoo.owner)

    assert "Your account is deleted" in text_of(
        owner.post("/account/delete/", CONSENT, follow=True)
    )

    assert (logs_in(PASSWORD), api_status(token)) == (False, 401)
    assert stored(selling).status == stored(leading).status == "withdrawn"
    assert purses(stranger) == [purse_before_bidding]
    assert lines("LOT_CANCELLED") == lines("BID_CANCELLED") == [stranger.pk]
    assert Animal.objects.get(pk=leading.animal_id).zoo_id == stranger.pk
    [on_the_road] = Delivery.objects.all()
    assert (on_the_road.zoo_id, Sale.objects.count()) == (stranger.pk, 2)
    assert audit() == []

    run_ticks(12)
    # At the gate: the starter pair fills reception.
    assert Animal.objects.get(pk=on_the_road.animal_id).state == "waiting"
    assert Zoo.objects.get(pk=zoo.pk, bot__set_aside=False).animals.filter(state="placed").exists()
    assert audit() == []


def test_a_lot_that_awaits_the_leaver_s_answer_is_refunded(zoo, stranger):
    lot, before = put_up(zoo), purses(stranger)
    place_bid(stranger.pk, lot.id, 50)
    expire_at(lot.ends_at)
    actions.set_holiday(zoo.pk, True)
    assert stored(lot).status == "deciding"

    delete_account(zoo.owner, PASSWORD)

    assert (purses(stranger), audit()) == (before, [])
    assert not Zoo.objects.get(pk=zoo.pk).on_holiday


def test_no_table_still_names_the_player_and_the_name_is_free(world, client):
    zoo = new_zoo("wombatfan", "Wombatfan Gardens")
    User.objects.update(email="wombatfan@zoo.example")
    logs_in(PASSWORD, client, "wombatfan")
    logs_in("a guess", name="WombatFan")

    client.post("/account/delete/", CONSENT)

    for model in apps.get_models():
        assert "wombatfan" not in str(list(model._base_manager.values())).lower(), model
    assert new_zoo("wombatfan").pk != zoo.pk


def test_a_refused_deletion_changes_nothing(owner, zoo):
    for fields, set_aside, words in [
        (CONSENT | {"password": "a guess"}, False, "That is not your password."),
        ({"password": PASSWORD}, False, "This field is required."),
        (CONSENT, True, "An operator must repair your zoo first."),
    ]:
        Zoo.objects.update(set_aside=set_aside)
        before = stored_state()
        assert words in text_of(owner.post("/account/delete/", fields))
        assert stored_state() == before


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_deleting_twice_beside_a_bid_loses_no_money(zoo, stranger):
    lot, before, user = put_up(zoo), purses(stranger), zoo.owner

    outcomes = race(
        lambda: delete_account(user, PASSWORD),
        lambda: delete_account(user, PASSWORD),
        lambda: place_bid(stranger.pk, lot.id, 50),
    )

    assert tally(outcomes[:2]) == {"done": 2}
    assert (purses(stranger), Lot.objects.get(pk=lot.id).escrow, audit()) == (before, 0, [])
    assert Bot.objects.filter(pk=zoo.pk).exists()
