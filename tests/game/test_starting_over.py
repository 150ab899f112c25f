import pytest

from apps.cities.models import CityRelations, RunningCampaign
from apps.cities.operations.deals import buy_food, start_campaign
from apps.core.rules.refusals import Refusal
from apps.game.models import Incident
from apps.game.operations.exploring import enlarge_map
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.game.rules import starting_over
from apps.objectives.operations import claim_objective
from apps.trade.models import Delivery, Lot
from apps.trade.operations.buying import place_bid
from apps.trade.operations.deliveries import open_heliport
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.zoo.models import Animal
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of, zoo_with_site
from tests.support.cities import add_city, lone_zoo, outlook, skip_to
from tests.support.game import building, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.sandbox import Sandbox
from tests.support.state import stored_state


def list_a_starter(zoo):
    return list_animal(zoo.pk, place_starters(zoo)[0].id, Terms(opening_price=50, ticks=20))


def test_starting_over_keeps_the_site_the_map_and_twinnings_and_little_else(db):
    zoo = lone_zoo(city_tuning={"default": {"car_share": 0.3}})
    twin, friend = add_city(zoo), add_city(zoo, -200)
    CityRelations.objects.update(twins=[twin], relations={str(twin): 100, str(friend): 60})
    claim_objective(zoo.pk, "place_pair")
    actions.grant(zoo.pk, 10_000, 10_000)
    for action in (enlarge_map, open_heliport, actions.buy_cell):
        action(zoo.pk)
    actions.build(zoo.pk, "gift_shop", 1, 2)
    actions.upgrade(zoo.pk, building(zoo, "research").id)
    start_campaign(zoo.pk, friend, "radio")
    buy_food(zoo.pk, friend, 10)
    run_ticks(2)
    buy_from_lab(zoo)
    actions.set_holiday(zoo.pk, True)

    start_over(zoo.pk)
    estate, relations = estate_of(zoo.pk), outlook(zoo).relations
    new = estate.zoo
    assert (zoo_with_site(zoo.pk).site.spot, new.map_level) == (zoo.site.spot, 1)
    assert (relations.twins, relations.relations) == ([twin], {str(twin): 100})
    assert (new.coins, new.research, new.food_stock, new.unlocked_level) == (600, 0, 0, 1)
    assert (new.heliport, new.on_holiday, new.admitted_total) == (False, False, 0)
    assert (len(estate.cells), [each.level for each in estate.buildings]) == (30, [1] * 6)
    assert [(each.species, each.state) for each in estate.animals] == [("rabbit", "reception")] * 2
    assert Animal.objects.filter(state="released").count() == 3
    assert (Delivery.objects.count(), RunningCampaign.objects.count(), audit()) == (0, 0, [])

    place_starters(zoo)
    with pytest.raises(Refusal, match="OBJECTIVE_NOT_OPEN"):
        claim_objective(zoo.pk, "place_pair")
    skip_to(20)
    run_ticks(3)
    assert [outlook(zoo).flow_from(city).favour for city in (twin, friend)] == [1.05, 1]
    assert 0 < outlook(zoo).relations.relation_with(friend) < 1
    assert (audit(), Incident.objects.count()) == ([], 0)


def test_the_cool_down(zoo):
    start_over(zoo.pk)
    skip_to(4319)
    with pytest.raises(Refusal, match="STARTED_OVER_RECENTLY") as raised:
        start_over(zoo.pk)
    assert raised.value.params == {"ticks": 1}
    skip_to(4320)
    start_over(zoo.pk)
    assert (estate_of(zoo.pk).zoo.started_over_at, audit()) == (4320, [])


@pytest.mark.parametrize(
    ("coins", "animals", "paid", "purse"),
    [
        (10**6, [], 0, 600),
        (100, ["rabbit", "rabbit"], 0, 100),
        # A lab pays $25 for a rabbit and $200 for a fox; half of a building's price comes back.
        (100, [], 0, 50),
        (100, ["fox"], 301, 400),
        (0, [], 0, 0),
    ],
)
def test_the_new_zoo_is_worth_no_more_than_the_old_one_sold_off(coins, animals, paid, purse):
    box = Sandbox(coins=coins)
    for x, species in enumerate(animals, start=1):
        box.put(species, x, 2)
    box.building("food").paid = paid
    box.act(starting_over.plan_fresh_start, 0)
    assert box.estate.zoo.coins == purse


def test_a_lot_with_no_bid_is_withdrawn(zoo):
    list_a_starter(zoo)
    start_over(zoo.pk)
    assert (Lot.objects.get().status, audit()) == ("withdrawn", [])


def test_a_standing_bid_holds_back_both_the_seller_and_the_bidder(zoo, stranger):
    place_bid(stranger.pk, list_a_starter(zoo).id, 60)
    before = stored_state()
    for each, code in ((zoo, "BID_STANDS"), (stranger, "BIDS_STANDING")):
        with pytest.raises(Refusal, match=code):
            start_over(each.pk)
    assert stored_state() == before
