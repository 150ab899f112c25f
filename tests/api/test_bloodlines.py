import pytest

from apps.game.operations.account_deletion import erase_account
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.zoo.models import Animal
from apps.zoo.operations import actions
from tests.support import worlds
from tests.support.api import failure
from tests.support.game import give_animal, place_starters
from tests.support.stud import LIVELY, baby_of, stud

# Stature 12, fertility 6 and hardiness 12: five stars.
CHAMPION = "222222" + "111111" + "222222"


@pytest.fixture
def world(db):
    return worlds.fixed_world(genetics_tuning={"default": LIVELY})


def seen(api, animal):
    return next(each for each in api.read("zoo/")["animals"] if each["id"] == animal.id)


def chances(odds):
    return {each["coat"]: each["chance"] for each in odds["coats"]}


def test_an_animal_shows_its_coat_and_traits_and_its_own_range(api, zoo):
    rabbit = next(each for each in api.read("species/") if each["key"] == "rabbit")
    ideal, shown = rabbit["ideal_temperature"], seen(api, stud(zoo, "black", "albino", CHAMPION))

    assert (shown["coat"], shown["stars"], shown["inbreeding"]) == ("black", 5, 0)
    assert shown["traits"] == {"stature": 12, "fertility": 6, "hardiness": 12}
    assert shown["hottest"] - ideal == round(1.5 * (rabbit["hottest"] - ideal))
    assert ideal - shown["coldest"] == round(1.5 * (ideal - rabbit["coldest"]))
    assert (shown["alleles"], shown["bred_by"], shown["favourite"]) == (None, None, False)
    assert shown["precious"]


def test_a_placed_coat_raises_attractiveness_and_visitors_see_it(api, strangers_api, zoo):
    actions.place_animal(zoo.pk, stud(zoo, "black", "albino").id, 3, 2)

    assert api.read("zoo/")["scores"]["attractiveness_terms"]["genes"] == pytest.approx(1.4)
    [shown] = strangers_api.read(f"zoos/{zoo.site_id}/")["animals"]
    assert (shown["coat"], shown["stars"]) == ("black", 3)


def test_a_species_lists_its_coats_in_order_of_dominance(api):
    coats = {each["key"]: each["coats"] for each in api.read("species/")}
    ranks = {each["key"]: each["rank"] for each in api.read("coats/")}

    assert coats["duck"] == ["common", "black", "golden", "albino"]
    assert coats["rabbit"] == ["common", *sorted(ranks, key=ranks.get)]


def test_a_test_is_paid_once_and_tells_both_alleles(api, zoo):
    carrier = stud(zoo, "common", "albino")
    route = f"animals/{carrier.id}/test/"
    assert failure(api.post(route)) == (409, "NOT_ENOUGH_RESEARCH")
    actions.grant(zoo.pk, research=25)
    assert seen(api, carrier)["test_price"] == 10
    assert failure(api.post(route, **{"Research-Limit": "9"})) == (409, "TAKES_MORE_RESEARCH")
    assert seen(api, carrier)["alleles"] is None

    tested = api.do(route)

    assert (tested["alleles"], tested["test_price"]) == (["common", "albino"], None)
    assert failure(api.post(route)) == (409, "ALREADY_TESTED")
    assert api.read("zoo/")["research"] == 15


def test_naming_and_favouring(api, zoo):
    route = f"animals/{give_animal(zoo, 'duck').id}"

    assert api.do(f"{route}/name/", name="  <b>Mrs   Quack ")["name"] == "<b>Mrs Quack"
    for name in "", " ", "x" * 25, "a\u202eb\x07":
        assert failure(api.post(f"{route}/name/", {"name": name})) == (409, "BAD_ANIMAL_NAME")
    for body in {}, {"name": 3}, {"name": "a\0"}:
        assert failure(api.post(f"{route}/name/", body)) == (400, "INVALID")
    for favourite in True, False:
        answer = api.do(f"{route}/favourite/", favourite=favourite)
        assert answer["favourite"] is answer["precious"] is favourite


def test_choosing_another_neighbour_as_a_mate(api, zoo, stranger):
    first, second = place_starters(zoo)
    third, route = give_animal(zoo, "rabbit", at=(5, 2)), f"animals/{second.id}/mate/"

    api.do(route, mate=third.id)

    assert [(p["first"], p["second"]) for p in api.read("zoo/")["pairs"]] == [(second.id, third.id)]
    assert failure(api.post(f"animals/{first.id}/mate/", {"mate": third.id})) == (409, "UNSUITED")
    theirs = give_animal(stranger, "rabbit", at=(3, 2))
    assert failure(api.post(route, {"mate": theirs.id})) == (404, "NOT_FOUND")


def test_odds_sharpen_with_each_test(api, zoo):
    first, second = stud(zoo, "common", "albino"), stud(zoo, "common", "albino")
    actions.grant(zoo.pk, research=20)
    route = f"animals/{first.id}/odds/{second.id}/"

    odds = api.read(route)
    assert (chances(odds), odds["hidden"], odds["alleles"]) == ({"common": 0.75}, 0.25, None)
    for each in first, second:
        api.do(f"animals/{each.id}/test/")

    odds = api.read(route)
    assert (chances(odds), odds["hidden"]) == ({"common": 0.75, "albino": 0.25}, 0)
    assert {"/".join(each["alleles"]): each["chance"] for each in odds["alleles"]} == {
        "common/common": 0.25,
        "common/albino": 0.5,
        "albino/albino": 0.25,
    }
    assert sum(each["chance"] for each in odds["stars"]) == pytest.approx(1)


def test_odds_reach_an_animal_of_another_zoo_only_while_it_is_on_a_lot(api, zoo, stranger):
    own, theirs = stud(zoo, "albino", "albino"), stud(stranger, "black", "albino", tested=True)
    route = f"animals/{own.id}/odds/{theirs.id}/"
    assert failure(api.get(route)) == (404, "NOT_FOUND")

    list_animal(stranger.pk, theirs.id, Terms(100))

    assert chances(api.read(route))["black"] == 0.5
    for unfit in own, give_animal(zoo, "duck"):
        assert failure(api.get(f"animals/{own.id}/odds/{unfit.id}/")) == (409, "UNSUITED")


def test_a_family_tree_names_each_ancestor_by_its_path(api, zoo):
    mother, father = stud(zoo, "black", "black"), stud(zoo)
    sister, brother = baby_of(zoo, mother, father), baby_of(zoo, mother, father)
    assert api.read(f"animals/{sister.id}/odds/{brother.id}/")["inbreeding"] == 0.25

    family = api.read(f"animals/{baby_of(zoo, sister, brother).id}/family/")

    assert family["inbreeding"] == 0.25
    assert family["bred_by"] == {"standing": "open", "name": "owner's zoo", "yours": True}
    line = sister, brother, mother, father, mother, father
    assert [each["path"] for each in family["ancestors"]] == ["a", "b", "aa", "ab", "ba", "bb"]
    assert [(each["tag"], each["name"], each["coat"]) for each in family["ancestors"]] == [
        (each.tag, each.name, each.coat) for each in line
    ]


def test_the_studbook_names_the_first_breeder_until_that_zoo_closes(api, zoo, stranger):
    def albinos():
        lines = api.read("studbook/")
        return next(e for e in lines if (e["species"], e["coat"]) == ("rabbit", "albino"))

    assert (albinos()["best"], albinos()["world_first"]) == (None, None)
    baby = baby_of(stranger, *(stud(stranger, "albino", "albino") for _ in range(2)))
    Animal.objects.filter(pk=baby.id).update(zoo=zoo, source="zoo", serial=99)
    actions.note_presence(zoo.pk)

    theirs = {"standing": "open", "name": "stranger's zoo", "yours": False}
    assert albinos()["world_first"] == {"bred_by": theirs, "tick": 0}
    assert (albinos()["best"], albinos()["births"]) == ({"name": baby.name, "stars": baby.stars}, 0)
    assert seen(api, baby)["bred_by"] == theirs

    erase_account(stranger.owner)

    closed = {"standing": "closed", "name": None, "yours": False}
    assert albinos()["world_first"]["bred_by"] == seen(api, baby)["bred_by"] == closed
