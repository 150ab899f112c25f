from apps.zoo.operations import actions
from tests.support.api import Caller, failure
from tests.support.clubs import found
from tests.support.missions import give_contract, home_bred


def test_reading_and_answering_a_contract(zoo):
    api, contract = Caller(zoo.owner), give_contract(zoo)
    route = f"contracts/{contract.pk}/answer/"
    assert failure(api.post(route, {"answer": "mascot_fee"})) == (409, "CONTRACT_NOT_MET")
    animal = home_bred(zoo).id

    [shown] = api.read("contracts/")
    assert (shown["id"], shown["met"], shown["your_animals"]) == (contract.pk, True, [animal])
    assert shown["text"] == "Rabbit: hand over one that was born in your zoo."
    answered = api.do(route, answer="mascot_fee", animal=animal)
    assert answered == shown["rewards"][1] | {"reply": "Worth every coin."}

    assert (api.read("contracts/"), api.read("zoo/")["prestige"]) == ([], 8)


def test_reading_the_programme_and_releasing(zoo):
    api, animal, club = Caller(zoo.owner), home_bred(zoo, "fox").id, found(zoo)
    expected = {"id": animal, "points": 14, "prestige": 10}
    assert api.read("programme/")["your_animals"] == [expected]

    assert api.do(f"animals/{animal}/release/") == expected

    shown = api.read("programme/")
    assert (shown["week"], shown["your_points"], shown["world_points"]) == (1, 14, 14)
    assert [tier["reached"] for tier in shown["shared_tiers"]] == [True, False]
    assert shown["clubs"] == [{"rank": 1, "id": club.pk, "name": club.name, "points": 14}]


def test_giving_raises_a_zoo_on_the_leaderboard(zoo, stranger):
    api = Caller(stranger.owner)
    actions.grant(stranger.pk, coins=1000, research=10)

    assert api.do("prestige/donate/") == {"coins": 100, "prestige": 5}
    assert api.do("prestige/study/") == {"research_points": 10, "prestige": 4}

    shown = api.read("prestige/")
    assert (shown["rank"]["key"], shown["next_donation"]["coins"]) == ("trainee", 300)
    places = api.read("leaderboard/world/?by=prestige")["places"]
    assert [(each["player"], each["value"]) for each in places] == [("stranger", 9), ("owner", 0)]
