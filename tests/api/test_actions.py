from apps.zoo.models import Animal
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.api import failure
from tests.support.game import building, give_animal, place_starters, run_ticks


def coins(api):
    return api.read("zoo/")["coins"]


def test_placing_the_pair_starts_it_breeding_and_meets_an_objective(api, zoo):
    first, second = (animal.id for animal in estate_of(zoo.pk).animals)

    alone = api.do(f"animals/{first}/place/", x=3, y=2)
    assert (alone["state"], alone["x"], alone["y"]) == ("placed", 3, 2)
    assert alone["breeding_obstacle"]["code"] == "NO_MATE"
    assert failure(api.post("objectives/place_pair/claim/")) == (409, "OBJECTIVE_NOT_MET")
    assert api.do(f"animals/{second}/place/", x=4, y=2)["breeding_obstacle"] is None

    step = api.read("objectives/current/")
    assert (step["objective"]["key"], step["progress"], step["met"]) == ("place_pair", 2, True)
    assert api.do("objectives/place_pair/claim/")["reward"] == 50
    assert coins(api) == 650


def test_pausing_and_resuming_a_pair(api, zoo):
    first, _ = place_starters(zoo)
    run_ticks(3)

    api.do(f"animals/{first.id}/pause/", paused=True)
    [pair] = api.read("zoo/")["pairs"]
    assert (pair["paused"], pair["next_try_in"], pair["progress"]) == (True, None, 3 / 30)

    api.do(f"animals/{first.id}/pause/", paused=False)
    assert api.read("zoo/")["pairs"][0]["next_try_in"] == 27


def test_the_life_of_a_building(api):
    shop = api.do("buildings/", kind="gift_shop", x=1, y=2)
    assert (shop["level"], shop["upgrade_cost"]) == (1, 420)

    assert api.do(f"buildings/{shop['id']}/upgrade/")["level"] == 2
    assert api.do(f"buildings/{shop['id']}/move/", x=2, y=3)["y"] == 3
    assert coins(api) == 600 - 120 - 420
    assert api.do(f"buildings/{shop['id']}/demolish/") == {"refund": 270}


def test_buying_and_shaping_land(api, zoo):
    actions.grant(zoo.pk, coins=10_000)
    on_sale = api.read("zoo/")["cell_on_sale"]
    api.do("buildings/", kind="biome_workshop", x=1, y=2)
    api.do("buildings/", kind="climate_station", x=2, y=2)

    assert api.do("cells/buy/") == on_sale
    assert api.do("cells/biome/", x=1, y=6, biome="desert")[0]["biome"] == "desert"
    assert api.do("cells/temperature/", x=1, y=6, temperature=0, reach=0) == [
        {"x": 1, "y": 6, "biome": "desert", "temperature": 0}
    ]
    assert coins(api) == 10_600 - 2 * 400 - 200 - 200 - 120


def test_a_truck_fetches_a_purchase(api):
    lab = api.read("labs/")[0]

    delivery = api.do(f"labs/{lab['id']}/buy/", offer="duck")["delivery"]

    state = api.read("zoo/")
    assert (state["coins"], state["deliveries"]) == (600 - 150, [delivery])
    assert delivery["arrives_at_tick"] == lab["trip_ticks"]
    assert failure(api.post(f"labs/{lab['id']}/buy/", {"offer": "duck"})) == (409, "TRUCK_BUSY")
    run_ticks(lab["trip_ticks"])
    assert api.read("zoo/")["deliveries"] == []


def test_selling_everything_then_asking_the_shelter(api, zoo):
    for animal in estate_of(zoo.pk).animals:
        assert api.do(f"animals/{animal.id}/sell/") == {"price": 25}
    actions.grant(zoo.pk, coins=-650)
    run_ticks(24)

    pair = api.do("zoo/shelter/")

    assert [(each["species"], each["ready_in"]) for each in pair] == [("rabbit", 0)] * 2
    assert api.read("zoo/")["animals"] == pair


def test_taking_back_from_a_sale_slot(api, zoo):
    place_starters(zoo)
    duck = give_animal(zoo, "duck")
    Animal.objects.filter(pk=duck.id).update(state="for_sale")

    back = api.do(f"animals/{duck.id}/take-back/")

    assert (back["state"], back["ready_in"]) == ("reception", 2)


def test_a_late_meal(api, zoo):
    place_starters(zoo)
    Animal.objects.update(missed_ration=True)

    api.do("zoo/feed/")

    assert coins(api) == 600 - 2 * 3


def test_holiday_and_presence(api, zoo):
    run_ticks(2)
    api.do("zoo/presence/")
    assert estate_of(zoo.pk).zoo.seen_at == 2

    api.do("zoo/holiday/", on_holiday=True)
    assert api.read("zoo/")["on_holiday"] is True
    api.do("zoo/holiday/", on_holiday=False)
    assert api.read("zoo/")["on_holiday"] is False


def test_a_repeated_key_acts_once(api, zoo):
    route, key = f"buildings/{building(zoo, 'food').id}/upgrade/", {"Idempotency-Key": "a"}

    first, second = api.post(route, **key), api.post(route, **key)

    assert first.json() == second.json()
    assert (building(zoo, "food").level, coins(api)) == (2, 600 - 60)
    assert failure(api.post("cells/buy/", **key)) == (409, "KEY_REUSED")
    assert api.post(route, **{"Idempotency-Key": "b"}).json()["level"] == 3


def test_a_key_belongs_to_one_player_and_one_body(api, strangers_api):
    key, shop = {"Idempotency-Key": "a"}, {"kind": "gift_shop", "x": 1, "y": 2}

    ids = {caller.post("buildings/", shop, **key).json()["id"] for caller in (api, strangers_api)}

    assert len(ids) == 2
    assert failure(api.post("buildings/", shop | {"x": 2}, **key)) == (409, "KEY_REUSED")


def test_a_refused_request_can_be_tried_again_with_its_key(api, zoo):
    route, key = f"buildings/{building(zoo, 'research').id}/upgrade/", {"Idempotency-Key": "a"}

    assert failure(api.post(route, **key)) == (409, "NOT_ENOUGH_COINS")
    actions.grant(zoo.pk, coins=3000)
    assert api.post(route, **key).json()["level"] == 2
