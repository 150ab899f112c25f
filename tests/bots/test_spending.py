"""Bids and investments. Labs sell a rabbit for 150 and a baby duck for 100."""

from dataclasses import replace

import pytest

from apps.bots.rules import investing, trading, wishes
from apps.bots.rules.content import check_some_strategy
from apps.trade.rules.content import LabOffer
from apps.zoo.rules.state import BuildingState
from tests.support.bots import first_move, notice, outlook_of
from tests.support.content import fixed_content
from tests.support.labs import shelf_in
from tests.support.sandbox import Sandbox


def running_zoo(coins=10_000, **strategy):
    box = Sandbox(strategies={"collector": {"replace_chance": 0, **strategy}})
    box.couple()
    box.tick(6)
    box.zoo.coins = coins
    return box


def bids(box, *notices, **outlook):
    return [move.args[1] for move in trading.bids(outlook_of(box, notices=notices, **outlook))]


def investments(box, **outlook):
    moves = investing.investments(outlook_of(box, **outlook))
    return [(move.do.name, *move.args) for move in moves]


def test_it_bids_between_halfway_to_its_limit_and_the_limit():
    box = running_zoo(bid_factor=1.8)
    amounts = [bids(box, notice(lot_id=number))[0] for number in range(30)]
    assert 70 <= min(amounts) < max(amounts) <= 90
    assert bids(box, notice(least_bid=91)) == []


def test_it_never_bids_a_labs_price_nor_more_than_was_just_paid_nor_more_than_it_has():
    box = running_zoo(bid_factor=10)
    assert bids(box, notice()) == [99]
    assert bids(box, notice(least_paid=60)) == [60]
    assert bids(box, notice(least_paid=39)) == []
    assert bids(running_zoo(52), notice()) == [50]


def test_it_buys_at_once_only_with_an_idle_truck():
    box = running_zoo()
    assert bids(box, notice(buy_now=60)) == [60]
    box.lodge(state="transit", baby=True)
    assert bids(box, notice(buy_now=60)) == [59]


def test_it_leaves_alone_what_it_cannot_keep_its_own_blood_and_a_second_lot_of_a_kind():
    box = running_zoo()
    assert bids(box, notice("fox", 300), replace(notice(), origin=box.estate.origin)) == []
    assert bids(box, notice(), leading=["duck"]) == []


@pytest.mark.parametrize(("chance", "least", "most"), [(0, 0, 0), (0.3, 45, 75), (1, 200, 200)])
def test_even_with_a_full_herd_it_bids_on_some_lots(chance, least, most):
    rabbits = [notice("rabbit", lot_id=number) for number in range(200)]
    assert least <= len(bids(running_zoo(replace_chance=chance), *rabbits)) <= most


def test_rare_lab_animals_that_cannot_breed_make_it_bid_for_a_partner():
    box = running_zoo(100_000)
    box.building("research", 3)
    box.couple("zebra", y=3)
    assert len(bids(box, notice("zebra", 2500))) == 1


def test_however_grand_it_offers_the_reference_for_a_players_overlooked_lot():
    box = running_zoo()
    box.building("research", 7)
    assert bids(box, notice(), notice(least_bid=51, overlooked=True)) == []
    assert bids(box, notice(overlooked=True)) == [50]


def test_it_buys_from_a_lab_however_many_lots_it_leads_but_not_what_it_is_selling():
    box = running_zoo(200)
    shelves = [shelf_in(box.content)]
    assert first_move(box, shelves=shelves, leading=["rabbit"] * 3) == ("BUY_OFFER", 1, "duck")
    box.lodge("duck", state="for_sale", listed=True)
    assert "BUY_OFFER" not in [move[0] for move in investments(box, shelves=shelves)]


@pytest.mark.parametrize(("source", "buys"), [("lab", False), ("zoo", True)])
def test_it_adds_no_lab_animal_to_two_that_wait_for_outside_blood(source, buys):
    box = running_zoo(10**6, herd=4)
    box.building("research", 3)
    box.couple("zebra", y=3, source=source)
    zebra = replace(box.content.get(LabOffer, "rabbit"), key="zebra", species="zebra")
    moves = investments(box, shelves=[replace(shelf_in(box.content), offers=[zebra])])
    assert (("BUY_OFFER", 1, "zebra") in moves) == buys


@pytest.mark.parametrize(("home", "choice"), [("tundra", "penguin"), ("savanna", "zebra")])
def test_its_species_follow_its_home_biome(home, choice):
    box = running_zoo(10**6)
    box.building("research", 3)
    rabbit = box.content.get(LabOffer, "rabbit")
    offers = [replace(rabbit, key=key, species=key) for key in ("penguin", "zebra")]
    moves = investments(box, home=home, shelves=[replace(shelf_in(box.content), offers=offers)])
    assert next(move[2] for move in moves if move[0] == "BUY_OFFER") == choice


@pytest.mark.parametrize(("species", "wanted"), [("duck", False), ("fox", True)])
def test_at_its_largest_it_wants_only_a_far_better_species(species, wanted):
    box = running_zoo()
    box.publish(bot_tuning={"default": {"most_animals": 2}})
    box.building("research", 2)
    outlook = outlook_of(box, home="tundra")
    assert bool(wishes.wish_for(outlook, outlook.species(species))) == wanted


def test_it_enlarges_a_full_ticket_office_opens_a_shop_and_does_research():
    box = running_zoo(100_000)
    gate, research = (("UPGRADE", box.building(kind).id) for kind in ("ticket_office", "research"))
    assert set(investments(box)) == {("BUILD", "gift_shop", 1, 3), research}
    box.tick(3, from_cities=50)
    assert gate in investments(box)


def test_it_builds_for_its_pairs_once_their_babies_would_repay_it():
    box = running_zoo(10**6)
    workshop = "BUILD", "biome_workshop"
    assert workshop not in [move[:2] for move in investments(box)]
    box.building("research", 3)
    box.put("zebra", 1, 5, source="zoo")
    box.put("zebra", 2, 5)
    box.publish(species={"zebra": {"price": 25_000}})
    box.tick()
    assert workshop in [move[:2] for move in investments(box)]


def test_it_relieves_queues_with_pocket_money_only():
    box = running_zoo(100_000)
    box.lodge(state="nursery", baby=True)
    box.lodge(state="for_sale", listed=True)
    for x, y in sorted(outlook_of(box).free_cells)[1:]:
        box.estate.buildings.append(BuildingState(0, box.zoo.id, "food", x, y))
    comforts = {("UPGRADE", box.building("nursery").id), ("BUY_SALE_SLOT",), ("BUY_CELL",)}
    assert comforts <= set(investments(box))
    box.zoo.coins = 400
    assert ("BUY_SALE_SLOT",) not in investments(box)


def test_content_with_no_strategy_to_draw_cannot_be_published():
    never = {key: {"weight": 0} for key in ("breeder", "collector", "showman")}
    assert len(list(check_some_strategy(fixed_content(strategies=never)))) == 1
    assert list(check_some_strategy(fixed_content())) == []
