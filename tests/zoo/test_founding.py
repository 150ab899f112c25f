import pytest

from apps.core.rules.refusals import Refusal
from apps.trade.rules.labs import plan_sale
from apps.zoo.rules import checks, founding
from apps.zoo.rules.founding import plan_shelter_pair
from apps.zoo.rules.state import Estate, ZooState
from tests.support.content import fixed_content
from tests.support.game import STARTER_CELLS
from tests.support.sandbox import Sandbox


@pytest.mark.parametrize("seed", range(12))
def test_a_new_zoo_has_six_buildings_24_cells_of_three_biomes_and_a_pair(seed):
    estate = Estate(ZooState(id=1, serial=1, seed=str(seed)))
    founding.lay_out(estate, fixed_content())
    kinds = ["research", "ticket_office", "nursery", "reception", "food", "truck"]
    assert [(each.kind, each.x, each.y, each.level) for each in estate.buildings] == [
        (kind, x, 1, 1) for x, kind in enumerate(kinds, start=1)
    ]
    free = [cell for at, cell in estate.cells.items() if at not in estate.occupants()]
    assert len(free) == 24
    assert {cell.biome for cell in free} == {"prairie", "forest", "fresh_water"}
    assert {estate.cells[at].biome for at in STARTER_CELLS} == {"prairie"}
    assert [(animal.species, animal.ready) for animal in estate.animals] == [("rabbit", True)] * 2
    assert len({animal.origin for animal in estate.animals}) == 2
    assert estate.zoo.coins == 600


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\x00b", "\ud800", "x" * 41])
def test_a_name_must_be_short_and_visible(name):
    with pytest.raises(Refusal, match="BAD_ZOO_NAME"):
        founding.clean_name(name)


def test_a_name_keeps_all_but_its_spare_spaces():
    assert founding.clean_name(" =<b>Zoo\n d’Été</b> ") == "=<b>Zoo d’Été</b>"


def test_a_zoo_with_no_money_and_no_animals_recovers():
    box = Sandbox(coins=0)
    box.tick(24)
    for x, animal in enumerate(box.act(plan_shelter_pair), start=1):
        box.move(animal, x, 2)
    box.tick(48)
    assert box.zoo.coins > 400
    assert not any(animal.dangers for animal in box.estate.placed)


def test_the_shelter_helps_only_a_poor_and_empty_zoo():
    box = Sandbox(coins=400)
    box.tick(24)
    box.zoo.coins = 400
    assert box.refusal(plan_shelter_pair) == "SHELTER_NOT_NEEDED"
    box.zoo.coins = 399
    assert box.ask(plan_shelter_pair)
    box.lodge(state="transit")
    assert box.refusal(plan_shelter_pair) == "SHELTER_NOT_NEEDED"


def test_the_shelter_makes_whoever_sells_its_pair_wait():
    box = Sandbox(coins=0)
    box.tick(24)
    for animal in box.act(plan_shelter_pair):
        box.act(plan_sale, animal.id)
    box.tick(23)
    assert box.refusal(plan_shelter_pair) == "SHELTER_EMPTY"
    assert box.told == "The shelter will have another pair in 1 min."
    box.tick()
    assert len(box.act(plan_shelter_pair)) == 2


@pytest.mark.parametrize(
    "rabbit", [{"level": 2}, {"width": 2}, {"retired": True}, {"hottest": 17}, {"habitats": []}]
)
def test_a_starter_pair_that_could_not_thrive_cannot_be_published(rabbit):
    [problem] = checks.playable_start(fixed_content(species={"rabbit": rabbit}))
    assert (problem.table, problem.field) == ("start_tuning", "species")
