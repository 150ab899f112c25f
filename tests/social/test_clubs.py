"""Founding a club, joining it, its ranks and its board."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from apps.core.rules.refusals import why_not
from apps.game.operations.account_deletion import erase_account
from apps.game.queries.audit import audit
from apps.lifecycle import registry
from apps.notifications.models import Notification
from apps.saves.download import personal_data
from apps.social.models import (
    Block,
    BoardPost,
    Club,
    ClubInvitation,
    ClubTuning,
    JoinRequest,
    Member,
    Mute,
    SocialTuning,
)
from apps.social.operations.clubs import board, founding, joining, ranks
from apps.social.queries import clubs as queries
from apps.social.rules import badges, clubs
from apps.social.rules.club_content import BadgeColours, Emblem
from apps.social.rules.clubs import Candidate, Rank
from apps.zoo.models import Zoo
from tests.support.clubs import BADGE, club_of, enrol, found, member_id
from tests.support.content import fixed_content
from tests.support.game import new_zoo
from tests.support.market import skip_to
from tests.support.ranger import republish

WEEK = 7 * 1440


@pytest.fixture
def third(world):
    return new_zoo("third")


def refused(operation, *args, **kwargs):
    refusal = why_not(operation, *args, **kwargs)
    return refusal and refusal.code


def roster():
    return {str(each.zoo.owner): Rank(each.rank).name for each in Member.objects.all()}


def news_for(zoo):
    told = Notification.objects.filter(user=zoo.owner_id, code__startswith="CLUB_").order_by("pk")
    return [code.removeprefix("CLUB_") for code in told.values_list("code", flat=True)]


def read_by(zoo):
    return [post.text for post in queries.board_for(queries.require_membership(zoo.pk))]


@pytest.mark.parametrize("name", ["", " ", "x" * 41, "bell\a", "\N{HANGUL FILLER}"])
def test_a_name_must_be_short_and_visible(name):
    assert refused(clubs.clean_name, name) == "BAD_CLUB_NAME"


def test_the_heir_still_plays_then_is_an_officer_then_came_first():
    content = fixed_content()
    gone, old, new = Candidate(1, Rank.OFFICER, WEEK), Candidate(2, 0, 9), Candidate(3, 0, 0)
    officer = Candidate(4, Rank.OFFICER, WEEK - 1)

    assert clubs.heir_among(content, [gone, old, new, officer]) == officer
    assert clubs.heir_among(content, [gone, new, old]) == old
    assert clubs.heir_among(content, [gone]) == gone


def test_a_retired_emblem_is_only_for_the_club_that_wears_it():
    content = fixed_content(emblems={"paw": {"retired": True}})

    assert refused(badges.require_choice, content, Emblem, "paw", worn="crown") == "BAD_BADGE"
    assert badges.require_choice(content, Emblem, "paw", worn="paw") == "paw"
    assert badges.badge_of(content, "gone", "gold") == ("", "#ffc83d", "#4a2f00")


def test_an_emblem_must_stand_out_on_its_shield():
    content = fixed_content(badge_colours={"gold": {"emblem": "#ffffff"}})

    assert list(dict(content.get(BadgeColours, "gold").faults())) == ["emblem"]
    assert not dict(content.get(BadgeColours, "forest").faults())


def test_founding_and_renaming(zoo, stranger):
    club = found(zoo, "  Otter   Friends ", "Hold\nhands")

    assert (club.name, club.motto) == ("Otter Friends", "Hold hands")
    assert roster() == {"owner": "LEADER"}
    assert refused(found, zoo, "Another") == "IN_A_CLUB"
    assert refused(found, stranger, "0TTER frlends") == "CLUB_NAME_TAKEN"
    assert refused(found, stranger, "Owls", "x" * 141) == "BAD_TEXT"
    assert refused(founding.found_club, stranger.pk, "Owls", "", "owl", "gold") == "BAD_BADGE"

    found(stranger, "Owls")
    assert refused(founding.edit_club, zoo.pk, "owls", "", **BADGE) == "CLUB_NAME_TAKEN"
    founding.edit_club(zoo.pk, "OTTER FRIENDS", "", "crown", "gold")
    club.refresh_from_db()
    assert (club.name, club.motto, club.emblem) == ("OTTER FRIENDS", "", "crown")


def test_a_muted_player_names_and_writes_nothing(zoo, stranger):
    found(zoo)
    for each in zoo, stranger:
        Mute.objects.create(zoo=each, until=timezone.now() + timedelta(hours=1), reason="Rude")

    assert refused(found, stranger, "Owls") == "MUTED"
    assert refused(founding.edit_club, zoo.pk, "Rude", "", **BADGE) == "MUTED"
    assert refused(board.write_post, zoo.pk, "Rude") == "MUTED"
    assert refused(joining.invite, zoo.pk, "stranger") == "MUTED"


def test_accepting_one_invitation_ends_the_others(zoo, stranger, third):
    otters, owls = found(zoo), found(stranger, "Owls")
    assert refused(joining.accept_invitation, third.pk, otters.pk) == "INVITATION_GONE"
    assert not joining.invite(zoo.pk, " THIRD ")
    assert refused(joining.invite, zoo.pk, "third") == "ALREADY_INVITED"
    assert refused(joining.invite, zoo.pk, "stranger") == "PLAYER_IN_A_CLUB"
    assert refused(joining.invite, zoo.pk, "owner") == "PLAYER_IN_A_CLUB"
    joining.invite(stranger.pk, "third")

    joining.accept_invitation(third.pk, otters.pk)

    assert queries.require_membership(third.pk).club == otters
    assert refused(joining.accept_invitation, third.pk, owls.pk) == "IN_A_CLUB"
    assert (news_for(third), news_for(zoo)) == (["INVITED"] * 2, ["JOINED"])
    assert not ClubInvitation.objects.exists()
    assert audit() == []


def test_an_invitation_that_has_ended_opens_no_door(zoo, stranger, third):
    club = found(zoo)
    enrol(zoo, third, officer=True)
    endings = [
        lambda: joining.decline_invitation(stranger.pk, club.pk),
        lambda: joining.withdraw_invitation(zoo.pk, ClubInvitation.objects.get().pk),
        lambda: skip_to(ClubInvitation.objects.get().lapses_at),
        lambda: ranks.remove_member(zoo.pk, member_id(third)),
    ]
    for end in endings:
        joining.invite(third.pk, "stranger")
        end()
        assert refused(joining.accept_invitation, stranger.pk, club.pk) == "INVITATION_GONE"

    assert news_for(stranger) == ["INVITED"]


def test_what_has_lapsed_is_forgotten(zoo, stranger, third):
    club = found(zoo)
    joining.invite(zoo.pk, "stranger")
    joining.ask_to_join(third.pk, club.pk)
    request = JoinRequest.objects.get()

    for tick, left in (request.lapses_at - 1, 1), (request.lapses_at, 0):
        skip_to(tick)
        registry.expire()
        assert ClubInvitation.objects.count() == JoinRequest.objects.count() == left


def test_nobody_joins_across_a_block(zoo, stranger, third):
    club = found(zoo)
    joining.invite(zoo.pk, "stranger")
    joining.ask_to_join(third.pk, club.pk)
    for each in stranger, third:
        Block.objects.create(zoo=each, other=zoo)

    assert refused(joining.accept_invitation, stranger.pk, club.pk) == "INVITATION_GONE"
    assert refused(joining.admit, zoo.pk, JoinRequest.objects.get().pk) == "REQUEST_GONE"
    assert refused(joining.invite, zoo.pk, "third") == "NOBODY_TO_INVITE"
    assert refused(joining.invite, zoo.pk, "nobody") == "NOBODY_TO_INVITE"
    assert queries.officers_of(club.pk, third.pk) == []


def test_a_request_is_answered_by_the_club_that_it_was_made_to(zoo, stranger, third):
    otters, owls = found(zoo), found(stranger, "Owls")
    joining.ask_to_join(third.pk, otters.pk)
    first = JoinRequest.objects.get().pk
    joining.ask_to_join(third.pk, owls.pk)
    second = JoinRequest.objects.get().pk

    assert {refused(joining.admit, zoo.pk, each) for each in (first, second)} == {"REQUEST_GONE"}
    joining.turn_down(stranger.pk, second)
    joining.ask_to_join(third.pk, owls.pk)
    joining.admit(stranger.pk, JoinRequest.objects.get().pk)

    assert queries.require_membership(third.pk).club == owls
    assert (news_for(third), news_for(stranger)) == (["TURNED_DOWN", "ADMITTED"], ["ASKED"])


def test_when_both_have_asked_it_is_done(zoo, stranger, third):
    club = found(zoo)
    joining.ask_to_join(stranger.pk, club.pk)
    joining.invite(zoo.pk, "third")

    assert joining.invite(zoo.pk, "stranger")
    assert joining.ask_to_join(third.pk, club.pk)
    assert club.members.count() == 3


def test_a_full_club_takes_nobody(zoo, stranger, third):
    republish(SocialTuning, club_size=2)
    club = found(zoo)
    joining.invite(zoo.pk, "third")
    enrol(zoo, stranger)

    assert refused(joining.accept_invitation, third.pk, club.pk) == "CLUB_FULL"
    joining.decline_invitation(third.pk, club.pk)
    assert refused(joining.invite, zoo.pk, "third") == "CLUB_FULL"
    assert refused(joining.ask_to_join, third.pk, club.pk) == "CLUB_FULL"


def test_invitations_and_requests_are_bounded_and_rated(zoo, stranger, third):
    republish(ClubTuning, most_invitations=1)
    republish(SocialTuning, requests_an_hour=1)
    fourth, otters = new_zoo("fourth"), found(zoo)
    joining.invite(zoo.pk, "stranger")
    assert refused(joining.invite, zoo.pk, "third") == "TOO_MANY_INVITED"
    owls = found(fourth, "Owls")
    assert refused(joining.invite, fourth.pk, "stranger") == "MUCH_INVITED"
    joining.ask_to_join(third.pk, owls.pk)
    assert refused(joining.ask_to_join, stranger.pk, owls.pk) == "MUCH_ASKED"

    joining.decline_invitation(stranger.pk, otters.pk)
    assert refused(joining.invite, zoo.pk, "stranger") == "TOO_OFTEN"
    assert refused(joining.ask_to_join, third.pk, otters.pk) == "TOO_OFTEN"


def test_each_rank_has_its_powers(zoo, stranger, third):
    club_of(zoo, third)
    enrol(zoo, stranger, officer=True)
    outsider = new_zoo("outsider")
    found(outsider, "Owls")
    leader, officer, plain = map(member_id, (zoo, stranger, third))

    for operation in ranks.promote, ranks.demote, ranks.hand_over:
        assert refused(operation, stranger.pk, plain) == "LEADER_ONLY"
        assert refused(operation, zoo.pk, leader) == "NOT_BELOW_YOU"
        assert refused(operation, outsider.pk, plain) == "NOT_FOUND"
    assert refused(founding.disband_club, stranger.pk) == "LEADER_ONLY"
    assert refused(founding.edit_club, stranger.pk, "Mine", "", **BADGE) == "LEADER_ONLY"
    assert refused(joining.invite, third.pk, "outsider") == "OFFICERS_ONLY"
    assert refused(ranks.remove_member, third.pk, officer) == "OFFICERS_ONLY"
    assert refused(ranks.remove_member, stranger.pk, leader) == "NOT_BELOW_YOU"
    assert refused(ranks.remove_member, outsider.pk, plain) == "NOT_FOUND"

    # Blocking an officer is no way to stay.
    Block.objects.create(zoo=third, other=stranger)
    ranks.remove_member(stranger.pk, plain)
    ranks.hand_over(zoo.pk, officer)
    assert roster() == {"owner": "OFFICER", "stranger": "LEADER", "outsider": "LEADER"}
    ranks.demote(stranger.pk, leader)
    assert roster()["owner"] == "MEMBER"
    assert [news_for(each)[-1] for each in (third, stranger, zoo)] == [
        *("REMOVED", "HANDED_OVER", "DEMOTED")
    ]


@pytest.mark.parametrize(
    "go", [lambda zoo: ranks.leave_club(zoo.pk), lambda zoo: erase_account(zoo.owner)]
)
def test_a_leader_who_goes_is_replaced_and_an_empty_club_goes(zoo, stranger, third, go):
    club_of(zoo, stranger)
    enrol(zoo, third, officer=True)

    go(zoo)
    assert roster() == {"stranger": "MEMBER", "third": "LEADER"}
    assert news_for(third)[-1] == "HANDED_OVER"
    assert audit() == []
    go(stranger)
    go(third)
    assert not Club.objects.exists()


def test_a_leader_away_for_a_week_gives_way_to_a_member_who_plays(zoo, stranger):
    club_of(zoo, stranger)

    def at(tick, member_played_at):
        skip_to(tick)
        Zoo.objects.filter(pk=stranger.pk).update(last_tick=member_played_at, clock=0, seen_at=0)
        registry.expire()
        return roster()

    # The leader played at tick 100, and their zoo ran for 60 more before its holiday.
    Zoo.objects.filter(pk=zoo.pk).update(last_tick=160, clock=90, seen_at=30, on_holiday=True)
    assert at(WEEK + 99, member_played_at=WEEK)["owner"] == "LEADER"
    assert at(WEEK + 100, member_played_at=100)["owner"] == "LEADER"
    assert at(WEEK + 100, member_played_at=101) == {"owner": "OFFICER", "stranger": "LEADER"}
    assert news_for(zoo)[-1] == "PASSED_ON"


def test_disbanding_leaves_nothing(zoo, stranger, third):
    club_of(zoo, stranger)
    joining.invite(zoo.pk, "third")
    board.write_post(stranger.pk, "Hello")

    founding.disband_club(zoo.pk)

    assert not any(table.objects.exists() for table in (Member, ClubInvitation, BoardPost))
    assert news_for(stranger)[-1] == "DISBANDED"
    assert found(third).name == "Otter Friends"


def test_the_board_is_bounded_and_kept_by_authors_and_officers(zoo, stranger, third):
    republish(ClubTuning, posts_kept=3)
    club_of(zoo, stranger)
    found(third, "Owls")
    board.write_post(third.pk, "Hoot")
    _, two, three, four = (
        board.write_post(each.pk, str(number)).pk
        for number, each in enumerate([zoo, zoo, stranger, stranger], 1)
    )

    assert (read_by(stranger), read_by(third)) == (["4", "3", "2"], ["Hoot"])
    assert refused(board.write_post, zoo.pk, "x" * 501) == "BAD_TEXT"
    assert refused(board.remove_post, stranger.pk, two) == "OFFICERS_ONLY"
    assert refused(board.remove_post, third.pk, two) == "NOT_FOUND"
    board.remove_post(stranger.pk, three)
    board.remove_post(zoo.pk, four)
    assert read_by(zoo) == ["2"]


def test_a_busy_board_is_one_notification_and_none_crosses_a_block(zoo, stranger, third):
    club_of(zoo, stranger, third)
    Block.objects.create(zoo=third, other=zoo)
    Notification.objects.all().delete()

    def told_after_a_post():
        board.write_post(zoo.pk, "Again")
        return len(news_for(stranger))

    assert told_after_a_post() == 1
    Notification.objects.update(read=True)
    assert told_after_a_post() == 1
    Notification.objects.update(created_at=F("created_at") - timedelta(days=1))
    assert told_after_a_post() == 2
    Notification.objects.update(created_at=F("created_at") - timedelta(days=1))
    assert told_after_a_post() == 2
    assert news_for(zoo) == news_for(third) == read_by(third) == []

    board.write_post(third.pk, "Mine")
    assert "Mine" not in read_by(zoo)
    assert read_by(stranger)[0] == "Mine"


def test_posts_are_in_their_author_s_download_and_go_with_the_account(zoo, stranger):
    club_of(zoo, stranger)
    board.write_post(zoo.pk, "Theirs")
    board.write_post(stranger.pk, "Mine")

    history = personal_data(stranger.owner)["history"]
    assert [post["text"] for post in history["board_posts"]] == ["Mine"]
    assert (history["club"]["name"], history["club"]["rank"]) == ("Otter Friends", "member")

    erase_account(stranger.owner)
    assert read_by(zoo) == ["Theirs"]
    assert news_for(zoo) == []


def test_the_audit_finds_a_broken_club(zoo, stranger, third):
    club = club_of(zoo, stranger)
    Member.objects.update(rank=Rank.MEMBER)
    ClubInvitation.objects.create(zoo=stranger, club=club, officer=third, lapses_at=9)
    Zoo.objects.filter(pk=zoo.pk).update(owner=None)

    assert audit() == [
        f"Club {club.pk} has no leader.",
        f"Zoo {zoo.pk} is in club {club.pk}, but has no player.",
        f"Zoo {stranger.pk} is in a club, but still waits to join club {club.pk}.",
        f"Zoo {stranger.pk} is invited to club {club.pk} by someone who is not in it.",
    ]
