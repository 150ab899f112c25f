import pytest

from apps.cities.operations.events import start_event
from apps.world.models import Site
from apps.zoo.operations import actions
from tests.support.api import Caller, failure
from tests.support.cities import add_city, lone_zoo


def test_enlarging_lifts_the_fog_and_unlocks_a_zoom(api, zoo):
    beyond = add_city(zoo, km=510, name="Beyond")
    assert "Beyond" not in api.get("world/").text
    for route in (f"sites/{beyond}/", f"cities/{beyond}/"):
        assert failure(api.get(route)) == (409, "ZONE_NOT_EXPLORED")
    assert failure(api.get("world/?zoom=1")) == (409, "UPGRADE_REQUIRED")
    assert failure(api.get("world/?zoom=x")) == (400, "INVALID")
    actions.grant(zoo.pk, research=1000)

    assert api.do("world/enlarge/") == {"level": 1}

    world = api.read("world/")
    assert (world["exploration"]["score"], world["exploration"]["next_price"]) == (12.5, 1800)
    assert world["counters"]["cities"] == sum(site["type"] == "city" for site in world["sites"])
    # Each lab offers a rabbit, a duck, a fox and a duckling.
    labs = world["counters"]["labs"]
    assert (world["counters"]["adults_for_sale"], world["counters"]["babies_for_sale"]) == (
        3 * labs,
        labs,
    )
    assert api.read(f"sites/{beyond}/")["distance_km"] == 510
    assert "Beyond" in api.get("world/").text
    assert "Beyond" not in api.get("world/?zoom=0").text


def test_the_graveyard_is_in_no_list_and_pays_once(api, zoo):
    bones = Site.objects.create(kind="graveyard", name="Bones", x=zoo.site.x + 9, y=zoo.site.y).pk
    discover = f"graveyards/{bones}/discover/"
    assert api.read("world/")["bones"] == []
    assert failure(api.post(discover)) == (409, "ZONE_NOT_EXPLORED")
    actions.grant(zoo.pk, research=1000)
    api.do("world/enlarge/")

    world = api.read("world/")

    assert bones in [each["id"] for each in world["bones"]]
    assert bones not in [site["id"] for site in world["sites"]]
    assert api.do(discover) == {"coins": 5000, "research": 500}
    assert failure(api.post(discover)) == (409, "ALREADY_DISCOVERED")


def test_a_city_its_campaigns_and_its_market(db):
    zoo = lone_zoo()
    api, city = Caller(zoo.owner), f"cities/{add_city(zoo)}/"
    actions.grant(zoo.pk, coins=10_000)
    before = api.read(city)
    cheapest = min(before["campaigns"], key=lambda offer: offer["price"])
    assert before["flow"]["sent"] == pytest.approx(2)
    # 5 % of 2 visitors, and half as many again in 2 hours of 24.
    assert cheapest["expected_gain"]["visitors"] == pytest.approx(0.1 * 25 / 24)

    running = api.do(f"{city}campaigns/", campaign=cheapest["kind"]["key"])

    after = api.read(city)
    assert (after["running"], running["until_tick"], after["relation"]) == (running, 1441, 3)
    assert after["flow"]["sent"] == pytest.approx(2.1)
    assert api.do(f"{city}food/", rations=10) == {"rations": 10, "price": 20}
    assert api.read("zoo/")["food_stock"] == 10


def test_ruins_are_no_warmer_than_their_fields(db):
    zoo = lone_zoo()
    api, city = Caller(zoo.owner), add_city(zoo)
    start_event(city, "meteorite")
    assert api.read(f"cities/{city}/")["temperature"] == api.read(f"sites/{city}/")["temperature"]


def test_flying(api, zoo):
    buy = f"labs/{api.read('labs/')[0]['id']}/buy/"
    assert failure(api.post(buy, {"offer": "duck", "by_air": True})) == (409, "NO_HELIPORT")
    actions.grant(zoo.pk, coins=1000, research=2500)
    api.do("zoo/heliport/")
    for animal in api.read("zoo/")["animals"]:
        api.do(f"animals/{animal['id']}/sell/")
    duck = api.do(buy, offer="duck")["animal"]
    assert [truck["species"] for truck in api.read("world/")["trucks"]] == ["duck"]

    assert api.do(f"animals/{duck}/airlift/")["state"] == "reception"
    coins = api.read("zoo/")["coins"]
    assert api.do(buy, offer="duck", by_air=True)["delivery"] is None
    assert api.read("zoo/")["coins"] == coins - 150 - 100


def test_starting_over(api, zoo):
    actions.grant(zoo.pk, coins=5000)
    assert api.read("zoo/fresh-start/") == {"coins": 600, "refusal": None}
    api.do("zoo/start-over/")
    assert api.read("zoo/")["coins"] == 600
    assert failure(api.post("zoo/start-over/")) == (409, "STARTED_OVER_RECENTLY")
