import math
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.objectives.models import ClaimedObjective, Objective
from apps.world.models import Site
from apps.zoo.models import JournalEntry, Species
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.api import READINGS
from tests.support.game import building, give_animal, place_starters, run_ticks
from tests.support.pages import set_ground
from tests.support.state import stored_rows


def test_a_new_zoo(api, stranger):
    state = api.read("zoo/")

    assert state["name"] == "owner's zoo"
    assert (state["coins"], state["research"], state["attractiveness"]) == (600, 0, 0)
    assert len(state["cells"]) == 30
    assert state["cells"][0].keys() == {"x", "y", "biome", "temperature"}
    assert state["buildings"][0] | {"id": 0} == {
        "id": 0,
        "kind": "research",
        "level": 1,
        "x": 1,
        "y": 1,
        "upgrade_cost": 3000,
    }
    waiting = [(a["species"], a["state"], a["x"], a["y"]) for a in state["animals"]]
    assert waiting == [("rabbit", "reception", None, None)] * 2
    assert (state["prices"]["cell"], state["prices"]["buildings"]["gift_shop"]) == (200, 120)


def test_a_danger_counts_down_and_names_its_remedy(api, zoo):
    actions.place_animal(zoo.pk, estate_of(zoo.pk).animals[0].id, 3, 2)
    run_ticks(2)

    [danger] = api.read("zoo/")["animals"][0]["dangers"]

    # 3,600 ticks, and a quarter more on perfect ground.
    assert (danger["cause"], danger["ticks_left"]) == ("alone", 4500 - 2)
    assert danger["remedy"]


def test_the_world_is_what_lies_within_view(api, zoo):
    x, y = zoo.site.spot.x, zoo.site.spot.y
    edge = Site.objects.create(kind="city", name="Edge", x=x + 300, y=y + 400)
    Site.objects.create(kind="city", name="Beyond", x=x + 300, y=y + 401)

    sites = api.read("world/")["sites"]

    listed = Site.objects.exclude(kind="graveyard")
    near = {site.pk for site in listed if math.hypot(site.x - x, site.y - y) <= 500}
    assert {site["id"] for site in sites} == near
    assert (sites[0]["id"], sites[0]["type"], sites[0]["distance_km"]) == (zoo.site_id, "zoo", 0)
    assert (sites[-1]["id"], sites[-1]["distance_km"]) == (edge.pk, 500)


def test_an_offer_says_why_it_cannot_be_bought(api):
    offers = {offer["key"]: offer for offer in api.read("labs/")[0]["offers"]}

    assert (offers["duck"]["price"], offers["duck"]["refusal"]) == (150, None)
    assert offers["fox"]["refusal"] == {
        "code": "SPECIES_LOCKED",
        "message": "Research must first unlock species of level 2.",
    }


def test_catalogues_show_published_content_in_the_callers_language(api):
    Species.objects.update(price=1)

    camel = api.read("species/", **{"Accept-Language": "fr"})[0]
    truck = api.read("building-kinds/")[-1]

    assert (camel["name"], camel["price"]) == ("Chameau", 12500)
    assert [level["level"] for level in truck["levels"]] == [1, 2, 3, 4, 5, 6, 7]
    assert truck["levels"][0]["effects"].keys() == {"speed", "score_wear"}
    assert api.read("biomes/")[0]["name"] == "Desert"


def test_records_are_the_callers_own_newest_first(api, strangers_api, zoo):
    actions.upgrade(zoo.pk, building(zoo, "food").id)

    lines = [(line["message"], line["amount"]) for line in api.read("ledger/")["results"]]

    assert lines == [("Building work", -60), ("Starting purse", 600)]
    assert api.read("journal/")["results"][0]["message"].endswith("reached level 2.")
    assert strangers_api.read("journal/")["results"][0]["code"] == "SHELTER_PAIR"


def test_pages_keep_their_place_while_the_journal_grows(api, zoo):
    entries = (JournalEntry(zoo=zoo, tick=n, code="FOUNDED", params={}) for n in range(1, 52))
    JournalEntry.objects.bulk_create(entries)

    first = api.read("journal/")
    actions.set_holiday(zoo.pk, True)
    second = api.client.get(first["next"]).json()

    assert [entry["tick"] for entry in first["results"]] == list(range(51, 1, -1))
    assert ([entry["tick"] for entry in second["results"]], second["next"]) == ([1, 0, 0], None)


def test_there_is_no_objective_after_the_last(api, zoo):
    for objective in Objective.objects.all():
        ClaimedObjective.objects.create(zoo=zoo, key=objective.key)

    assert api.read("objectives/current/") == {
        "objective": None,
        "progress": 0,
        "target": 0,
        "met": False,
        "errand": None,
    }


def test_reading_changes_nothing(api):
    run_ticks(1)
    before = stored_rows()

    for route in READINGS:
        api.read(route)

    assert stored_rows() == before


def test_a_fuller_zoo_takes_no_more_queries(api, zoo):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for route in READINGS:
                api.read(route)
        return len(captured)

    few = queries()
    place_starters(zoo)
    give_animal(zoo, "duck", at=(5, 2))

    assert queries() == few


def test_spots_say_where_an_animal_would_thrive_and_where_it_would_die(api, zoo):
    first, second = estate_of(zoo.pk).animals
    actions.place_animal(zoo.pk, first.id, 3, 2)
    set_ground(zoo, [(6, 5)], "meadow", 40)

    spots = {(s["x"], s["y"]): s for s in api.read(f"animals/{second.id}/spots/")}

    assert len(spots) == 24 - 1
    assert (spots[4, 2]["harmful"], spots[4, 2]["mates"]) == (False, [first.id])
    assert (spots[6, 5]["harmful"], spots[6, 5]["fertility"]) == (True, 0)
    assert {"alone", "temperature"} <= set(spots[6, 5]["dangers"])


@pytest.mark.django_db(transaction=True)
def test_a_reading_can_be_a_new_connection_s_first_use(api):
    def on_a_new_thread():
        with closing(connection):
            return api.get("objectives/").status_code

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(on_a_new_thread).result() == 200


def test_an_animal_has_its_size_before_it_is_placed(api, zoo):
    elephant = give_animal(zoo, "elephant")
    [told] = [each for each in api.read("zoo/")["animals"] if each["id"] == elephant.id]
    assert (told["width"], told["depth"]) == (2, 2)
