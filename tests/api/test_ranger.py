import jsonschema
import pytest

from apps.equipment.operations import equip
from apps.trade.operations.buying import place_bid
from tests.support.api import as_json_schema, failure
from tests.support.market import expire_at, put_up
from tests.support.ranger import coins, give_item
from tests.support.state import stored_rows


@pytest.fixture
def zone(api):
    return f"zones/{api.read('zones/')[0]['id']}"


@pytest.fixture
def hero(zoo):
    equip(zoo.pk, give_item(zoo, "sandals", attack=500, health=5000, speed=500, finesse=10**5))


def met(api):
    return {table: [e["key"] for e in rows] for table, rows in api.read("encyclopaedia/").items()}


def test_a_new_ranger(api):
    ranger, zone = api.read("ranger/"), api.read("zones/")[0]

    assert (ranger["level"], ranger["experience_needed"], ranger["stamina"]) == (1, 30, 12)
    assert (ranger["stats"]["health"], ranger["worn"], ranger["bag"]) == (60, [], [])
    assert (zone["difficulty"]["key"], zone["refusal"]) == ("gentle", None)
    assert api.read("expedition/") == {"expedition": None}
    assert {table: keys for table, keys in met(api).items() if keys} == {"species": ["rabbit"]}


def test_fighting_looting_and_equipping(api, zoo, hero, zone):
    started = api.do(f"{zone}/set-out/")
    assert [(each["name"], each["health"]) for each in started["fighters"]] == [
        ("Ranger", 5060),
        ("Poacher", 26),
    ]
    assert [skill["key"] for skill in started["skills"]] == ["flare", "heave"]
    assert api.read("zones/")[0]["refusal"]["code"] == "ALREADY_AWAY"

    won = api.do("expedition/order/", act="skill", key="heave", target=1)
    assert (won["stage"], won["log"][0]["text"]) == ("breather", "Ranger uses Heave-ho.")
    assert (won["spoils"]["coins"], won["spoils"]["rescued"], won["bounty"]) == (16, None, 16)
    assert api.read("expedition/") == {"expedition": won}
    assert zoo.seed + " expedition" not in str(won)

    [sword] = won["spoils"]["items"]
    api.do(f"items/{sword['id']}/equip/")
    ranger = api.read("ranger/")
    assert (sword in ranger["worn"], ranger["stamina"]) == (True, 9)
    assert ranger["stats"]["attack"] == 510 + sword["stats"]["attack"]
    api.do(f"items/{sword['id']}/unequip/")
    assert api.read("ranger/")["bag"] == [sword]
    assert coins(zoo) == 600
    assert (api.do("expedition/go-home/")["stage"], coins(zoo)) == ("home", 616)
    assert (met(api)["enemies"], met(api)["weapons"]) == (["poacher"], ["sword"])


def test_a_cleared_zone_and_a_full_bag_match_the_public_schema(api, client, hero, zone):
    api.do(f"{zone}/set-out/")
    while (last := api.do("expedition/auto-resolve/"))["stage"] == "breather":
        api.do("expedition/press-on/")
    animals = {animal["id"]: animal["species"] for animal in api.read("zoo/")["animals"]}
    assert animals[last["spoils"]["rescued"]] == "duck"

    components = as_json_schema(client.get("/api/v1/schema/?format=json").json())["components"]
    for name, answer in {
        "Expedition": last,
        "Shop": api.do(f"{zone}/shop/"),
        "Ranger": api.read("ranger/"),
        "Encyclopaedia": api.read("encyclopaedia/"),
    }.items():
        jsonschema.validate(answer, components["schemas"][name] | {"components": components})


def test_buying_and_selling(api, zoo, zone):
    shop = api.do(f"{zone}/shop/")
    vest, [bandage] = shop["items"][0], shop["consumables"]
    assert (vest["price"], vest["resale_price"], bandage["price"]) == (120, 60, 30)
    assert api.post(f"{zone}/shop/", **{"Idempotency-Key": "a"}).json() == shop

    assert api.do(f"{zone}/shop/buy-item/", item=vest["id"]) == {"price": 120}
    assert api.do(f"{zone}/shop/sell-item/", item=vest["id"]) == {"price": 60}
    assert api.do(f"{zone}/shop/buy-supplies/", consumable="bandage", count=3) == {"price": 90}
    assert api.do(f"{zone}/shop/sell-supplies/", consumable="bandage") == {"price": 15}
    assert api.read("ranger/")["supplies"] == [{"consumable": "bandage", "count": 2}]
    assert coins(zoo) == 465


def test_a_repeated_order_plays_one_round(api, zone):
    api.do(f"{zone}/set-out/")
    for _ in range(2):
        api.post("expedition/order/", {"act": "guard"}, **{"Idempotency-Key": "a"})

    assert api.read("expedition/")["expedition"]["round"] == 1


def test_failures_change_nothing(api, stranger, zone):
    theirs = give_item(stranger)

    def fail(*requests):
        before = stored_rows()
        for route, body, expected in requests:
            assert failure(api.post(route, body)) == expected
        assert stored_rows() == before

    api.do(f"{zone}/shop/")
    fail(
        (f"items/{theirs}/equip/", None, (404, "NOT_FOUND")),
        (f"{zone}/shop/sell-item/", {"item": theirs}, (404, "NOT_FOUND")),
        (f"zones/{10**30}/shop/", None, (404, "NOT_FOUND")),
        (f"{zone}/shop/buy-item/", {"item": theirs}, (409, "NOT_IN_STOCK")),
        (f"{zone}/shop/buy-supplies/", {"consumable": "bandage", "count": 0}, (409, "BAD_AMOUNT")),
        (f"{zone}/shop/buy-supplies/", {"consumable": "bandage", "count": 1.5}, (400, "INVALID")),
    )
    api.do(f"{zone}/set-out/")
    fail(
        (f"{zone}/shop/buy-supplies/", {"consumable": "bandage", "count": 1}, (409, "IN_A_FIGHT")),
        ("expedition/order/", {"act": "dance"}, (400, "INVALID")),
        ("expedition/order/", {"act": "\ud800"}, (400, "INVALID")),
        ("expedition/order/", {"act": "attack", "target": True}, (400, "INVALID")),
        ("expedition/order/", {"act": "attack", "target": 2}, (409, "BAD_TARGET")),
        ("expedition/order/", {"act": "skill"}, (409, "UNKNOWN_ORDER")),
        ("expedition/order/", {"act": "item", "key": "tea"}, (409, "NOT_ENOUGH_SUPPLIES")),
        ("expedition/press-on/", None, (409, "NOT_BETWEEN_FIGHTS")),
    )


def test_a_species_stays_in_the_encyclopaedia_once_sold(api, zoo, stranger):
    place_bid(stranger.pk, put_up(zoo, 60, "duck", reserve=60).id, 60)
    expire_at(20)

    assert "duck" not in [animal["species"] for animal in api.read("zoo/")["animals"]]
    assert met(api)["species"] == ["duck", "rabbit"]
