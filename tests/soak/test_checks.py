"""The soak's checks find what is planted for them, and nothing in a sound world."""

from collections import Counter

import pytest
from django.db import connection

from apps.accounts.models import User
from apps.soak.cast import sign_up_players
from apps.soak.checks import Books
from apps.soak.client import Reply, Request
from apps.trade.operations.pruning import forget_departed_animals
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations.pruning import roll_up_ledgers
from tests.support.api import Caller
from tests.support.game import run_ticks

pytestmark = pytest.mark.postgresql

NONE = {"money": [], "animals": [], "items": [], "actions": []}
LAB_ANIMAL = "id = (SELECT min(id) FROM zoo_animal WHERE source = 'lab' AND state <> 'sold')"
TRADED_ANIMAL = "id = (SELECT animal_id FROM trade_sale)"


def copy_of(table, condition, change="id = id"):
    return f"""CREATE TEMP TABLE twin AS SELECT * FROM {table} WHERE {condition};
        UPDATE twin SET {change}; UPDATE twin SET id = id + 10000;
        INSERT INTO {table} TABLE twin"""


def both_books(code, factor):
    """The purse follows the ledger, so only the API's answer or the other zoo can tell."""
    return f"""UPDATE zoo_zoo SET coins = coins + amount * {factor - 1} FROM zoo_ledgerline
        WHERE zoo_id = zoo_zoo.id AND code = '{code}';
        UPDATE zoo_ledgerline SET amount = amount * {factor} WHERE code = '{code}'"""


PLANTED = {
    "money": {
        "a coin lost": "UPDATE zoo_zoo SET coins = coins - 1 WHERE serial = 1",
        "a purse doubled": "UPDATE zoo_zoo SET coins = coins * 2 WHERE serial = 1",
        "a payment lost": both_books("LAB_SALE", 0),
        "a payment doubled": both_books("LAB_SALE", 2),
        "prestige doubled": "UPDATE zoo_zoo SET prestige = prestige * 2",
        "a donation that earned nothing": "UPDATE zoo_zoo SET prestige = 0; "
        "DELETE FROM zoo_ledgerline WHERE currency = 'prestige'",
        "a buyer charged twice": both_books("AD_PURCHASE", 2),
        "escrow lost": "UPDATE trade_ad SET status = 'expired' WHERE status = 'open'",
        "a tick lost": "UPDATE zoo_zoo SET clock = clock - 1 WHERE serial = 1",
        "a tick doubled": "UPDATE zoo_zoo SET clock = clock + 1 WHERE serial = 1",
    },
    "animals": {
        "one lost": f"DELETE FROM zoo_animal WHERE {LAB_ANIMAL}",
        "one doubled": copy_of("zoo_animal", LAB_ANIMAL),
        "one doubled, and counted": copy_of("zoo_animal", LAB_ANIMAL, "tag = 'new'")
        + "; UPDATE zoo_zoo SET animals_received = animals_received + 1 WHERE serial = 1",
        "not handed over": f"UPDATE zoo_animal SET zoo_id = first_zoo_id WHERE {TRADED_ANIMAL}",
        "one sold, and kept": "UPDATE zoo_animal SET state = 'reception' WHERE state = 'sold'",
        "a truck lost": "DELETE FROM trade_delivery",
    },
    "items": {
        "one lost": "DELETE FROM equipment_item WHERE place = 'bag'",
        "one doubled": copy_of("equipment_item", "place = 'bag'"),
        "supplies lost": "DELETE FROM equipment_supply",
        "supplies doubled": "UPDATE equipment_supply SET count = count * 2",
    },
    "actions": {
        "a receipt lost": "DELETE FROM accounts_receipt WHERE key = 'action 0'",
        "one never confirmed": copy_of("accounts_receipt", "key = 'action 0'", "key = 'refused'"),
        "land lost": "DELETE FROM zoo_cell WHERE id = (SELECT max(id) FROM zoo_cell)",
        "an upgrade doubled": "UPDATE zoo_building SET level = 3 WHERE level = 2",
    },
}


@pytest.fixture
def books(world):
    """After a purchase and a sale of each kind."""
    seller, buyer = sign_up_players(2)
    opened, replies = Books(connection.connection), []

    def act(player, route, target=None, **body):
        request = Request(player, route, target, body, key=f"action {len(replies)}")
        caller = Caller(User.objects.named(player.name))
        response = caller.post(route.format(target), body, **{"Idempotency-Key": request.key})
        assert response.status_code == 200, response.text
        replies.append(Reply(request, 200, response.text, Counter()))
        return response.json()

    run_ticks(1)
    act(seller, "cells/buy/")
    truck = User.objects.named(seller.name).zoo.buildings.get(kind="truck")
    act(seller, "buildings/{}/upgrade/", truck.pk)
    for_the_lab, for_the_ad = Animal.objects.filter(zoo=seller.zoo)
    act(seller, "animals/{}/sell/", for_the_lab.pk)
    wish = {"species": for_the_ad.species, "price": 60}
    act(buyer, "wanted/", **wish)
    act(seller, "wanted/{}/fill/", act(buyer, "wanted/", **wish)["id"], animal=for_the_ad.pk)
    lab, offer = seller.offers[0]
    act(seller, "labs/{}/buy/", lab, offer=offer, by_air=True)
    shop = act(seller, "zones/{}/shop/", seller.zone)
    act(seller, "zones/{}/shop/buy-item/", seller.zone, item=shop["items"][0]["id"])
    supplies = {"consumable": shop["consumables"][0]["key"], "count": 2}
    act(seller, "zones/{}/shop/buy-supplies/", seller.zone, **supplies)
    act(seller, "prestige/donate/")
    opened.enter(replies)
    return opened


def test_a_sound_world_has_no_breach(books):
    assert books.breaches() == NONE


def test_pruning_is_no_breach(books):
    zoo_ids = list(Zoo.objects.values_list("pk", flat=True))
    forget_departed_animals(zoo_ids, ticks_ago=-1)
    roll_up_ledgers(zoo_ids, kept=0, before_tick=10)
    assert not Animal.objects.filter(state="sold").exists()
    assert books.breaches() == NONE


@pytest.mark.parametrize("topic", PLANTED)
def test_what_is_planted_is_found(books, topic):
    missed = []
    for fault, statements in PLANTED[topic].items():
        with connection.connection.transaction(force_rollback=True):
            connection.connection.execute(statements, prepare=False)
            if not books.breaches()[topic]:
                missed.append(fault)
    assert missed == []
