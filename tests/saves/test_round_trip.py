import json

from apps.cities.models import City
from apps.game.queries.audit import audit
from apps.saves.format import Save
from apps.trade.models import Delivery, Lot
from apps.trade.operations.lot_store import editing_lots
from apps.trade.operations.settlement import complete_sale
from apps.world.models import Site
from apps.zoo.models import Animal
from apps.zoo.queries import estate_of
from tests.support.game import new_zoo, run_ticks
from tests.support.market import lines, purses
from tests.support.saves import changed, exported
from tests.support.state import stored_state


def test_a_save_comes_back_whole_in_a_zoo_of_another_age(operator, settled):
    save, newcomer = exported("owner"), new_zoo("newcomer")
    assert {name for name in Save.model_fields if not save[name]} == {"escrow"}

    operator.imports("newcomer", save)

    assert exported("newcomer") == save | {"name": "newcomer's zoo"}
    theirs, ours = estate_of(newcomer.pk), estate_of(settled.pk)
    assert (theirs.zoo.clock, ours.zoo.clock) == (0, 3)
    assert theirs.zoo.attractiveness == ours.zoo.attractiveness > 0
    assert (theirs.zoo.herd_size, theirs.zoo.food_days, theirs.zoo.places_animals) == (7, 3, True)
    assert theirs.zoo.food_market_id == ours.zoo.food_market_id is not None
    assert save["zoo"]["avatar"] != ""
    penguin, original = theirs.animals[2], ours.animals[2]
    assert penguin.dangers["temperature"][1] == original.dangers["temperature"][1] - 3
    assert penguin.first_parent_id == theirs.animals[0].id
    run_ticks(2)
    assert audit() == []


def test_a_save_remembers_past_dangers_and_which_animals_came_back(operator, settled):
    bought, returned, _ = estate_of(settled.pk).animals
    Animal.objects.filter(pk=bought.id).update(source="zoo", first_zoo=new_zoo("seller"))
    Animal.objects.filter(pk=returned.id).update(source="zoo", respites={"biome": [1, 70]})
    newcomer = new_zoo("newcomer")

    operator.imports("newcomer", exported("owner"))

    bought, returned, _ = estate_of(newcomer.pk).animals
    assert (bought.outside_blood, returned.outside_blood) == (True, False)
    assert returned.respites == {"biome": [1 - 3, 70]}


def test_the_replaced_zoo_is_kept_and_can_be_put_back(operator, settled, stranger, tmp_path):
    before = exported("owner")
    operator.imports("owner", exported("stranger") | {"name": "Fern Park"})
    assert exported("owner")["name"] == "Fern Park"
    [kept] = tmp_path.glob("before-import-*.json")

    operator.imports("owner", json.loads(kept.read_text()))

    assert exported("owner") == before


def test_lots_bids_and_trucks_are_settled_and_no_money_is_made(operator, trading, stranger):
    escrows = [Lot.objects.get(leader=each).escrow for each in (trading, stranger)]
    owed = [purse + held for purse, held in zip(purses(trading, stranger), escrows, strict=True)]

    report = operator.imports("owner", exported("owner"))

    assert purses(trading, stranger) == owed
    assert set(Lot.objects.filter(seller__owner__isnull=False).values_list("status", "escrow")) == {
        ("withdrawn", 0)
    }
    assert not Delivery.objects.exists()
    assert lines("LOT_CANCELLED") == lines("BID_CANCELLED") == [stranger.pk]
    animals = estate_of(trading.pk).animals
    assert [(each.species, each.state) for each in animals[2:]] == [
        ("duck", "waiting"),
        ("rabbit", "for_sale"),
    ]
    for words in "has arrived", "no longer up for auction", f"The {escrows[0]} Dollawrs":
        assert words in report
    assert report.count("was cancelled") == 2
    run_ticks(2)
    assert audit() == []


def test_an_animal_that_waits_for_a_truck_arrives(operator, trading, stranger):
    with editing_lots([Lot.objects.get(leader=trading).pk]) as ([lot], edit):
        complete_sale(edit, lot)
    save = exported("owner")
    assert save["animals"][-1]["state"] == "won"

    operator.imports("owner", save)

    bought = estate_of(trading.pk).animals[-1]
    assert (bought.state, bought.source) == ("waiting", "zoo")


def test_animals_that_shared_an_origin_still_do(operator, zoo, stranger):
    save = exported("owner")
    born_here = [save["animals"][0] | {"number": n, "origin": "here"} for n in (3, 4)]
    siblings = [save["animals"][0] | {"number": n, "origin": "zoo 5"} for n in (5, 6)]

    operator.imports("stranger", save | {"animals": save["animals"] + born_here + siblings})

    estate = estate_of(stranger.pk)
    origins = [animal.origin for animal in estate.animals]
    assert origins[2] == origins[3] == estate.origin
    assert origins[4] == origins[5]
    assert len(set(origins)) == 4


def test_a_city_of_another_world_is_reported(operator, settled):
    report = operator.imports("owner", changed(exported("owner"), "cities/0/name", "Ailleurs"))

    assert "LEFT OUT all dealings with Ailleurs" in report
    assert exported("owner")["cities"] == []


def test_an_enlarged_map_is_charted(operator, zoo):
    cities = City.objects.count()

    operator.imports("owner", changed(exported("owner"), "zoo/map_level", 3))

    assert Site.objects.filter(kind="city").count() == City.objects.count() > cities


def test_a_dry_run_reports_and_changes_nothing(operator, trading, tmp_path):
    before = stored_state()

    report = operator.imports("owner", exported("stranger"), "--dry-run")

    assert "was cancelled" in report
    assert stored_state() == before
    assert not list(tmp_path.glob("before-import-*"))
