"""Trade through the fog, and across a block. A zoo sees 500 km."""

import re

import pytest

from apps.core.rules.refusals import attempt
from apps.game.queries.audit import audit
from apps.social.models import Block, Club, Friendship, Member
from apps.social.rules.clubs import Rank
from apps.trade.models import Delivery
from apps.trade.operations.buying import buy_now, place_bid, retract_bid
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.world.models import Site
from apps.zoo.models import Animal
from tests.support.api import Caller, failure
from tests.support.game import new_zoo, place_starters
from tests.support.market import (
    bring_home,
    expire_at,
    make_a_trader,
    purses,
    put_up,
    skip_to,
    stored,
)
from tests.support.pages import question_on, send, starters, text_of


@pytest.fixture(autouse=True)
def _slots_and_a_clean_audit(stranger):
    make_a_trader(stranger)
    yield
    assert audit() == []


def move(zoo, beside, east, south):
    Site.objects.filter(pk=zoo.site_id).update(x=beside.site.x + east, y=beside.site.y + south)


def befriend(zoo, other):
    for one, two in (zoo, other), (other, zoo):
        Friendship.objects.create(zoo=one, other=two, mutual=True)


def share_a_club(zoo, other):
    club = Club.objects.create(name="Club", name_key="club")
    Member.objects.create(zoo=zoo, club=club, rank=Rank.LEADER)
    Member.objects.create(zoo=other, club=club)


@pytest.fixture
def far(zoo, stranger):
    move(stranger, zoo, 9990, 0)
    return stranger


@pytest.fixture
def api(zoo):
    return Caller(zoo.owner)


def listed(api, query=""):
    return [(lot["id"], lot["in_circle"]) for lot in api.read(f"market/lots/{query}")["results"]]


@pytest.mark.parametrize("tie", [befriend, share_a_club])
def test_a_tie_opens_the_market_at_any_distance(zoo, far, api, owner, tie):
    place_starters(far)
    lot, near = put_up(far, buy_now=100), new_zoo("near")
    move(near, zoo, 50, 0)
    other = put_up(near, ticks=240)
    assert listed(api) == [(other.id, False)]
    assert attempt(place_bid, zoo.pk, lot.id, 50).code == "ZONE_NOT_EXPLORED"

    tie(zoo, far)
    assert listed(api) == [(lot.id, True), (other.id, False)]
    assert listed(api, "?circle=true") == [(lot.id, True)]
    market = text_of(owner.get("/market/?circle=on"))
    assert "From a friend or clubmate stranger's zoo, 10,000 km" in market
    assert "near's zoo" not in market
    assert f"/lots/{lot.id}/" in owner.get(f"/animals/{starters(zoo)[0].id}/bloodline/").text
    assert api.read(f"animals/{lot.animal_id}/history/")["owners"][0]["zoo"]["id"] == far.site_id

    # Loading 2, then 500 km at 100, the haul's 5, and 9,500 km at 400.
    assert api.read(f"lots/{lot.id}/")["quote"]["trip_ticks"] == 36
    assert "the trip takes 36" in question_on(owner.get(send(owner, f"/lots/{lot.id}/buy/").url))
    buy_now(zoo.pk, lot.id)
    assert (Delivery.objects.get().arrives_at, purses(zoo)) == (36, [600 - 100 - 1])
    assert Animal.objects.get(pk=lot.animal_id).carried_score == pytest.approx(40 * 0.96**7)


def test_nothing_shown_depends_on_a_far_friends_bearing(zoo, far, api, owner):
    befriend(zoo, far)
    bought = buy_now(zoo.pk, put_up(far, buy_now=100).id)
    lot = put_up(far)
    pages = "/world/", "/market/", f"/lots/{lot.id}/", "/market/my-bids/", "/zoo/"
    routes = "world/", "zoo/", "market/lots/", f"lots/{lot.id}/", "journal/"

    def everything():
        drawn = re.findall(r'transform="[^"]*"| d="[^"]*"', owner.get("/world/").text)
        history = api.read(f"animals/{bought.animal_id}/history/")
        return drawn, history, [text_of(owner.get(u)) for u in pages], [*map(api.read, routes)]

    before = everything()
    assert 'class="trip mine"' in owner.get("/world/").text
    assert "stranger's zoo" not in before[2][0]
    for spot in (-5970, 7960), (0, -9930):
        move(far, zoo, *spot)
        assert everything() == before
    assert failure(api.get(f"sites/{far.site_id}/")) == (409, "ZONE_NOT_EXPLORED")


def test_a_friends_own_neighbours_stay_in_the_fog(zoo, far, api):
    theirs = new_zoo("theirs")
    move(theirs, zoo, 9900, 0)
    animal = buy_now(far.pk, put_up(theirs, buy_now=60).id).animal_id
    bring_home(animal)
    Animal.objects.filter(pk=animal).update(state="reception", ready=True)
    befriend(zoo, far)
    list_animal(far.pk, animal, Terms(50))
    owners = api.read(f"animals/{animal}/history/")["owners"]
    assert [owner["zoo"] and owner["zoo"]["name"] for owner in owners] == [None, "stranger's zoo"]


@pytest.mark.parametrize("blocks", [False, True])
def test_bids_outlast_a_friendship(zoo, far, api, owner, blocks):
    befriend(zoo, far)
    won, dropped, unseen = put_up(far, reserve=40), put_up(far), put_up(far)
    for lot in won, dropped:
        place_bid(zoo.pk, lot.id, 50)
    Friendship.objects.all().delete()
    if blocks:
        Block.objects.create(zoo=far, other=zoo)

    assert (listed(api), api.read(f"lots/{won.id}/")["seller"]) == ([], None)
    assert failure(api.get(f"lots/{unseen.id}/")) == (409, "ZONE_NOT_EXPLORED")
    for url in f"/lots/{won.id}/", f"/animals/{won.animal_id}/history/":
        assert "A distant zoo" in text_of(owner.get(url))
    expire_at(20)
    skip_to(80)
    retract_bid(zoo.pk, dropped.id)
    assert (stored(won).animal.zoo, purses(zoo)) == (zoo, [600 - 40 - 1])


@pytest.mark.parametrize("by_the_seller", [False, True])
def test_a_block_hides_lots_and_names_but_shuts_no_bidder_out(
    zoo, stranger, api, owner, by_the_seller
):
    rival = new_zoo("rival")
    move(rival, stranger, 20, 0)
    begun, lot = put_up(stranger), put_up(stranger, buy_now=100)
    place_bid(zoo.pk, begun.id, 50)
    place_bid(rival.pk, begun.id, 60)
    panel = f"/world/?site={stranger.site_id}"
    assert f"/lots/{lot.id}/" in owner.get(panel).text
    pair = (stranger, zoo) if by_the_seller else (zoo, stranger)
    Block.objects.create(zoo=pair[0], other=pair[1])

    assert listed(api) == []
    assert f"/lots/{lot.id}/" not in owner.get(panel).text
    assert api.read(f"sites/{stranger.site_id}/")["zoo"]["player"] is None
    for route in f"lots/{lot.id}/", f"animals/{lot.animal_id}/history/":
        assert failure(api.get(route)) == (404, "NOT_FOUND")
    assert attempt(buy_now, zoo.pk, lot.id).code == "NOT_FOUND"
    assert place_bid(zoo.pk, begun.id, 90).leader_id == zoo.pk
