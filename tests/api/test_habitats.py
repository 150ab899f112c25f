import pytest

from apps.game.queries.audit import audit
from apps.zoo.operations import actions
from tests.support import worlds
from tests.support.api import failure
from tests.support.game import give_animal, place_starters

# Welfare multiplies appeal by 1 to 3, in a straight line. A walk takes nothing.
TUNING = {"least_appeal": 1, "most_appeal": 3, "appeal_exponent": 1}


@pytest.fixture
def world(db):
    return worlds.fixed_world(habitat_tuning={"default": TUNING})


def habitat_at(grounds, x, y):
    [habitat] = [each for each in grounds["habitats"] if [x, y] in each["cells"]]
    return habitat


def test_habitats_share_out_the_cells_that_bear_no_building(api):
    zoo = api.read("zoo/")
    built = {(each["x"], each["y"]) for each in zoo["buildings"]}
    free = [(c["x"], c["y"], c["biome"]) for c in zoo["cells"] if (c["x"], c["y"]) not in built]
    held = [(*at, each["biome"]) for each in zoo["habitats"] for at in each["cells"]]
    assert sorted(held) == sorted(free)
    assert {(each["name"], each["walk"], each["tip"]) for each in zoo["habitats"]} == {
        ("", None, None)
    }
    assert {(a["welfare"], a["welfare_parts"], a["tip"]) for a in zoo["animals"]} == {(None,) * 3}


def test_an_animal_has_its_welfare_and_what_would_help_it(api, zoo):
    rabbits = place_starters(zoo)
    shown = api.read("zoo/", **{"Accept-Language": "en"})
    rabbit, home = shown["animals"][0], habitat_at(shown, 3, 2)

    parts = {"ground": 1, "room": 1, "group": 1, "enrichment": 0, "neighbours": 0.7}
    assert rabbit["welfare_parts"] == pytest.approx(parts)
    assert rabbit["welfare"] == pytest.approx(20 + 30 + 15 + 0 + 0.7 * 15)
    assert rabbit["tip"] == {
        "code": "ENRICHMENT",
        "message": "Rabbit: it would enjoy some enrichment (Burrow).",
        "params": {"species": "rabbit", "decoration": "burrow"},
        "part": "enrichment",
        "points": 20,
    }
    assert home["tip"] == rabbit["tip"]
    assert home["animals"] == [each.id for each in rabbits]
    assert home["walk"]["factor"] == 1
    terms = shown["scores"]["attractiveness_terms"]
    assert (terms["welfare"], terms["walk"]) == pytest.approx((1 + 2 * 0.755, 1))


def test_a_decoration_is_bought_enjoyed_and_removed(api, zoo):
    place_starters(zoo)
    coins = api.read("zoo/")["coins"]
    burrow = api.do("decorations/", kind="burrow", x=3, y=3)
    shown = api.read("zoo/")
    expected = {"kind": "burrow", "x": 3, "y": 3, "suits_its_ground": True, "refund": 30}
    assert shown["decorations"] == [burrow] == [expected | {"id": burrow["id"]}]
    assert (shown["coins"], shown["animals"][0]["welfare"]) == (coins - 60, pytest.approx(85.5))

    assert (
        failure(api.post("decorations/", {"kind": "bench", "x": 3, "y": 3}))[1] == "CELL_OCCUPIED"
    )
    assert failure(api.post("decorations/", {"kind": "raft", "x": 4, "y": 3}))[1] == "WRONG_GROUND"
    assert api.do(f"decorations/{burrow['id']}/remove/") == {"refund": 30}
    assert (api.read("zoo/")["decorations"], audit()) == ([], [])


def test_a_kind_of_decoration_is_unlocked_for_one_zoo(api, strangers_api, zoo):
    def kinds(caller):
        return {kind["key"]: kind for kind in caller.read("decoration-kinds/")}

    burrow, statue = kinds(api)["burrow"], {"kind": "statue", "x": 3, "y": 3}
    assert (burrow["price"], burrow["role"], burrow["unlocked"]) == (60, "enrichment", True)
    assert (burrow["biomes"], burrow["liked_by"]) == (["forest", "prairie"], ["rabbit"])
    actions.grant(zoo.pk, 1000, 60)
    assert failure(api.post("decorations/", statue)) == (409, "DECORATION_LOCKED")

    assert (
        api.post("decoration-kinds/statue/unlock/", **{"Research-Limit": "49"}).status_code == 409
    )
    assert api.do("decoration-kinds/statue/unlock/")["unlocked"]
    assert api.do("decorations/", **statue)["kind"] == "statue"
    assert (api.read("zoo/")["research"], kinds(strangers_api)["statue"]["unlocked"]) == (10, False)
    assert failure(api.post("decoration-kinds/moat/unlock/")) == (409, "UNKNOWN_DECORATION")


def test_two_things_swap_places(api, zoo):
    rabbit, _ = place_starters(zoo)
    bench = api.do("decorations/", kind="bench", x=3, y=3)
    assert api.do("zoo/rearrange/", piece="animal", piece_id=rabbit.id, x=3, y=3) == {
        "x": 3,
        "y": 3,
    }
    assert api.read("zoo/")["decorations"] == [bench | {"y": 2}]
    api.do("zoo/rearrange/", piece="decoration", piece_id=bench["id"], x=4, y=3)
    assert api.read("zoo/")["decorations"] == [bench | {"x": 4}]
    assert (
        failure(api.post("zoo/rearrange/", {"piece": "cell", "piece_id": 1, "x": 1, "y": 2}))[0]
        == 400
    )


def test_a_chosen_plot_is_bought_at_its_price(api):
    before = api.read("zoo/")
    price = before["prices"]["cell"]
    around = [(x, 6) for x in range(1, 7)] + [(7, y) for y in range(1, 6)]
    assert before["plots"] == [{"x": x, "y": y, "price": price} for x, y in around]

    assert failure(api.post("cells/buy/", {"x": 7, "y": 6})) == (409, "NOT_FOR_SALE")
    half = api.post("cells/buy/", {"x": 7})
    assert failure(half) == (400, "INVALID")
    assert half.json()["message"] == "Give both x and y, or neither."
    cell, after = api.do("cells/buy/", x=7, y=3), api.read("zoo/")
    assert (cell["x"], cell["y"], after["coins"]) == (7, 3, before["coins"] - price)
    assert (8, 3) in {(plot["x"], plot["y"]) for plot in after["plots"]}


def test_a_visit_shows_decorations_and_habitats_by_name(api, strangers_api, zoo):
    route = f"habitats/{habitat_at(api.read('zoo/'), 3, 2)['id']}/name/"
    assert api.do(route, name=" The  <Warren> ")["name"] == "The <Warren>"
    assert failure(api.post(route, {"name": "w" * 25})) == (409, "BAD_HABITAT_NAME")
    assert failure(api.post("habitats/99/name/", {"name": "Nowhere"}))[0] == 404
    api.do("decorations/", kind="bench", x=3, y=3)

    visit = strangers_api.read(f"zoos/{zoo.site_id}/")
    assert visit["decorations"] == [{"kind": "bench", "x": 3, "y": 3}]
    assert habitat_at(visit, 3, 2).keys() == {"id", "name", "biome", "cells"}
    assert habitat_at(visit, 3, 2)["name"] == "The <Warren>"
    assert api.do(route, name="")["name"] == ""


def test_species_have_their_own_needs_or_the_usual_ones(api):
    needs = {species["key"]: species["needs"] for species in api.read("species/")}
    assert needs["duck"] == {
        "room": 2,
        "smallest_group": 3,
        "largest_group": 4,
        "likes": ["raft"],
        "companions": ["rabbit"],
    }
    assert (needs["fox"]["room"], needs["fox"]["likes"]) == (2.5, [])


def test_a_spot_foretells_welfare_and_the_change_in_takings(api, zoo):
    def spots_of(animal):
        return {(s["x"], s["y"]): s for s in api.read(f"animals/{animal.id}/spots/")}

    place_starters(zoo)
    third = give_animal(zoo, "rabbit")
    spots = spots_of(third)
    good, bad = spots[3, 3], min(spots.values(), key=lambda spot: spot["welfare"])
    assert good["takings_change"] > bad["takings_change"]

    assert api.do(f"animals/{third.id}/place/", x=3, y=3)["welfare"] == good["welfare"]
    spots = spots_of(third)
    assert spots[3, 3]["takings_change"] == 0
    assert spots[bad["x"], bad["y"]]["takings_change"] == pytest.approx(
        bad["takings_change"] - good["takings_change"]
    )
