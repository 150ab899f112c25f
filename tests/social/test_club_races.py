"""What two players do to a club at once ends one way."""

from functools import partial

import pytest

from apps.game.operations.account_deletion import erase_account
from apps.game.queries.audit import audit
from apps.social.models import Club, Member, SocialTuning
from apps.social.operations.clubs import founding, joining, ranks
from apps.social.rules import clubs as rules
from tests.support.clubs import club_of, found, member_id
from tests.support.game import new_zoo
from tests.support.races import race, tally
from tests.support.ranger import republish

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def test_the_last_seat_goes_to_one(zoo, stranger):
    republish(SocialTuning, club_size=2)
    club, guests = found(zoo), [stranger, new_zoo("third")]
    for guest in guests:
        joining.invite(zoo.pk, guest.owner.username)

    outcomes = race(
        *(partial(joining.accept_invitation, guest.pk, club.pk) for guest in guests),
        after=(rules, "require_room"),
    )

    assert tally(outcomes) == {"done": 1, "CLUB_FULL": 1}
    assert club.members.count() == 2
    assert audit() == []


def test_accepting_two_clubs_joins_one(zoo, stranger):
    guest, clubs = new_zoo("guest"), [found(zoo), found(stranger, "Owls")]
    for leader in zoo, stranger:
        joining.invite(leader.pk, "guest")

    outcomes = race(*(partial(joining.accept_invitation, guest.pk, club.pk) for club in clubs))

    assert tally(outcomes) == {"done": 1, "IN_A_CLUB": 1}
    assert audit() == []


def test_a_name_is_founded_once(zoo, stranger):
    outcomes = race(
        partial(found, zoo, "Owls"), partial(found, stranger, "OWLS"), after=(Club, "save")
    )

    assert tally(outcomes) == {"done": 1, "CLUB_NAME_TAKEN": 1}
    assert Club.objects.count() == Member.objects.count() == 1
    assert audit() == []


def test_joining_a_club_as_it_is_disbanded_leaves_no_member(zoo, stranger):
    club = found(zoo)
    joining.invite(zoo.pk, "stranger")

    joined, disbanded = race(
        partial(joining.accept_invitation, stranger.pk, club.pk),
        partial(founding.disband_club, zoo.pk),
    )

    assert disbanded is None
    assert tally([joined]).keys() <= {"done", "NOT_FOUND"}
    assert not Club.objects.exists()
    assert not Member.objects.exists()
    assert audit() == []


def test_a_leader_and_their_heir_going_at_once_strand_nobody(zoo, stranger):
    third = new_zoo("third")
    club_of(zoo, stranger, third)
    ranks.promote(zoo.pk, member_id(stranger))

    outcomes = race(
        partial(ranks.leave_club, zoo.pk),
        partial(erase_account, stranger.owner),
        after=(ranks, "heir_of"),
    )

    assert tally(outcomes) == {"done": 2}
    assert list(Member.objects.values_list("zoo", "rank")) == [(third.pk, rules.Rank.LEADER)]
    assert audit() == []
