"""A rabbit's reference is 50, labs pay 25 for it, and a zoo starts with 600."""

import pytest

from apps.game.queries.audit import audit
from apps.trade.models import PriceDay
from apps.world.models import Site
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.api import Caller, failure
from tests.support.game import new_zoo, place_starters
from tests.support.market import expire_at
from tests.support.state import stored_rows


@pytest.fixture
def rabbit(zoo):
    return estate_of(zoo.pk).animals[0].id


def open_lot(api, rabbit, **terms):
    return f"lots/{api.do('lots/', animal=rabbit, opening_price=40, **terms)['id']}/"


def test_list_outbid_and_accept(api, strangers_api, rabbit):
    rival, lot = Caller(new_zoo("rival").owner), open_lot(api, rabbit)
    assert (api.read(lot)["ends_at_tick"], api.read(lot)["price"]) == (20, 40)

    assert rival.do(f"{lot}bids/", amount=60)["you_lead"]
    # One step of 5 % above 60.
    assert strangers_api.do(f"{lot}bids/", amount=100)["price"] == 63
    [lost] = rival.read("market/my-bids/")["results"]
    assert (lost["you_lead"], lost["your_maximum"], lost["your_escrow"]) == (False, 60, 0)
    assert failure(api.post(f"{lot}accept/")) == (409, "LOT_STILL_OPEN")
    expire_at(20)
    assert api.read(lot)["accepted_at_tick"] == 20 + 720

    assert api.do(f"{lot}accept/")["status"] == "sold"

    assert api.read("zoo/")["coins"] == 600 + 63 - 4
    assert (strangers_api.read(lot)["you_won"], rival.read(lot)["you_won"]) == (True, False)
    history = strangers_api.read(f"animals/{rabbit}/history/")
    owners = [(each["zoo"]["name"], each["price"]) for each in history["owners"]]
    assert (history["beginning"], owners) == (
        "shelter",
        [("owner's zoo", None), ("stranger's zoo", 63)],
    )
    assert api.read("market/prices/rabbit/")["sales"] == [{"tick": 20, "price": 63}]
    assert audit() == []


def test_a_maximum_and_a_reserve_are_their_owners_alone(api, strangers_api, rabbit):
    lot = open_lot(api, rabbit, reserve=233)
    mine = strangers_api.do(f"{lot}bids/", amount=177)
    [theirs] = api.read("market/my-lots/")["results"]

    assert (mine["your_maximum"], mine["reserve"]) == (177, None)
    assert (theirs["your_maximum"], theirs["reserve"], theirs["your_escrow"]) == (None, 233, 0)
    assert strangers_api.read("market/")["escrow"] == mine["your_escrow"] >= 177


def test_the_other_ways_for_a_lot_to_end(api, strangers_api, rabbit):
    assert not api.do(f"{open_lot(api, rabbit)}withdraw/")["listed"]
    for tick, caller, verb in ((20, api, "refuse"), (100, strangers_api, "retract")):
        lot = open_lot(api, rabbit)
        strangers_api.do(f"{lot}bids/", amount=60)
        expire_at(tick)
        assert caller.do(f"{lot}{verb}/")["status"] == "refused"
        assert strangers_api.read("zoo/")["coins"] == 600
    bought = strangers_api.do(f"{open_lot(api, rabbit, buy_now=80)}buy/")
    assert (bought["status"], bought["price"], bought["quote"]) == ("sold", 80, None)


def test_bad_requests_change_nothing(api, strangers_api, rabbit):
    lot = open_lot(api, rabbit)
    before = stored_rows()
    for caller, route, body, expected in [
        (strangers_api, "lots/", {"animal": rabbit, "opening_price": 40}, (404, "NOT_FOUND")),
        (strangers_api, f"{lot}withdraw/", None, (404, "NOT_FOUND")),
        (strangers_api, f"{lot}accept/", None, (404, "NOT_FOUND")),
        (strangers_api, f"{lot}refuse/", None, (404, "NOT_FOUND")),
        (strangers_api, f"{lot}bids/", {"amount": 39}, (409, "BAD_PRICE")),
        (strangers_api, f"{lot}bids/", {"amount": 40.5}, (400, "INVALID")),
        (strangers_api, f"{lot}buy/", None, (409, "NO_BUY_NOW")),
        (api, f"{lot}bids/", {"amount": 50}, (409, "OWN_LOT")),
        (api, "market/reserves/", {"species": "dragon", "price": 50}, (409, "UNKNOWN_SPECIES")),
        (api, f"lots/{2**63}/bids/", {"amount": 50}, (404, "NOT_FOUND")),
        (api, f"animals/{2**63}/sell/", None, (404, "NOT_FOUND")),
    ]:
        assert failure(caller.post(route, body)) == expected, route
    for query in ("sort=x", "most=-1", f"seller={2**63}", "mate=maybe", "species=%00"):
        assert failure(api.get(f"market/lots/?{query}")) == (400, "INVALID")
    assert failure(api.get("market/prices/dragon/")) == (404, "NOT_FOUND")
    assert stored_rows() == before


def test_searching_and_the_fog(api, strangers_api, zoo, stranger, rabbit):
    lot = open_lot(api, rabbit)
    for query, count in {"": 1, "mate=true": 1, "most=39": 0, "species=duck": 0}.items():
        assert strangers_api.read(f"market/lots/?{query}")["count"] == count
    quote = strangers_api.read(lot)["quote"]
    assert (quote["least_bid"], len(quote["mates"]), quote["refusal"]) == (40, 2, None)

    Site.objects.filter(pk=zoo.site_id).update(x=5000)

    assert strangers_api.read("market/lots/")["results"] == []
    for route in (lot, f"zoos/{zoo.site_id}/", f"sites/{zoo.site_id}/"):
        assert failure(strangers_api.get(route)) == (409, "ZONE_NOT_EXPLORED")
    assert failure(strangers_api.get(f"animals/{rabbit}/history/")) == (404, "NOT_FOUND")
    board = strangers_api.read("leaderboard/")
    assert [place["zoo"]["id"] for place in board["places"]] == [stranger.site_id]
    assert board["world_zoos"] == 2


def test_slots_reserves_the_standing_order_and_prices(api, zoo):
    actions.grant(zoo.pk, coins=100_000)
    PriceDay.objects.create(tick=24, factors={"rabbit": 1.2})

    assert api.do("market/slots/") == {"sale_slots": zoo.sale_slots + 1}
    api.do("market/reserves/", species="rabbit", price=70)
    api.do("zoo/orders/unsold/", sell_to_lab=False)

    market = api.read("market/")
    assert (market["reserves"], market["sell_to_lab"]) == ({"rabbit": 70}, False)
    assert market["rules"]["lengths"] == [20, 240, 1440]
    expected = {"species": "rabbit", "reference": 60, "least": 26, "ceiling": 300}
    assert expected in api.read("market/prices/")


def test_a_visit_gives_nothing_private(api, stranger):
    place_starters(stranger)

    visit = api.read(f"zoos/{stranger.site_id}/")

    assert (len(visit["cells"]), len(visit["animals"])) == (30, 2)
    assert visit["animals"][0].keys() == {"id", "species", "name", "coat", "stars", "x", "y"}
    assert visit["zoo"].keys().isdisjoint({"coins", "research", "owner"})
