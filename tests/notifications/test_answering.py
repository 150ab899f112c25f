"""A notification that asks for something is read once that is done, from whatever screen."""

import pytest

from apps.notifications.queries import unread_of
from apps.social.models import JoinRequest
from apps.social.operations import friends
from apps.social.operations.clubs import joining
from apps.trade.operations.buying import place_bid
from tests.support.api import Caller
from tests.support.clubs import enrol, found
from tests.support.game import new_zoo
from tests.support.market import expire_at, make_a_trader, put_up, stored


def unread(zoo, code, about="player"):
    return [each.params[about] for each in unread_of(zoo.owner_id).filter(code=code)]


@pytest.fixture
def third(world):
    return new_zoo("third")


@pytest.mark.parametrize("answer", [friends.accept, friends.decline])
def test_a_friend_request(zoo, stranger, third, answer):
    friends.ask(stranger.pk, "owner")
    friends.ask(third.pk, "owner")

    answer(zoo.pk, stranger.site_id)

    assert unread(zoo, "FRIEND_REQUEST") == ["third"]


@pytest.mark.parametrize(
    ("answer", "left"), [(joining.accept_invitation, []), (joining.decline_invitation, ["third"])]
)
def test_an_invitation_to_a_club(zoo, stranger, third, answer, left):
    club, _ = found(stranger), found(third, "Rivals")
    joining.invite(stranger.pk, "owner")
    joining.invite(third.pk, "owner")

    answer(zoo.pk, club.pk)

    assert unread(zoo, "CLUB_INVITED") == left


@pytest.mark.parametrize("answer", [joining.admit, joining.turn_down])
def test_a_request_to_join_for_every_officer(zoo, stranger, third, answer):
    club, officer = found(zoo), enrol(zoo, new_zoo("officer"), officer=True)
    joining.ask_to_join(stranger.pk, club.pk)
    joining.ask_to_join(third.pk, club.pk)

    answer(zoo.pk, JoinRequest.objects.get(zoo=stranger).pk)

    assert unread(zoo, "CLUB_ASKED") == unread(officer, "CLUB_ASKED") == ["third"]


@pytest.mark.parametrize("answer", ["accept", "refuse"])
def test_a_lot_to_answer(zoo, stranger, answer):
    make_a_trader(zoo)
    first, second = put_up(zoo), put_up(zoo)
    for lot in first, second:
        place_bid(stranger.pk, lot.id, 40)
    expire_at(stored(first).due_at)

    Caller(zoo.owner).do(f"lots/{first.id}/{answer}/")

    assert unread(zoo, "ANSWER_AWAITED", "lot") == [second.id]


def test_an_outbid_once_the_lead_is_taken_back(zoo, stranger, third):
    lot, api = put_up(third), Caller(zoo.owner)
    place_bid(zoo.pk, lot.id, 40)
    place_bid(stranger.pk, lot.id, 80)

    api.do(f"lots/{lot.id}/bids/", amount=60)
    assert unread(zoo, "OUTBID", "lot") == [lot.id]

    api.do(f"lots/{lot.id}/bids/", amount=100)
    assert (unread(zoo, "OUTBID", "lot"), unread(stranger, "OUTBID", "lot")) == ([], [lot.id])
