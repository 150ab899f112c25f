"""Promoting, removing and leaving. A club always has one leader, and goes with its last member."""

from contextlib import suppress

from django.db import transaction

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.social.models import Member
from apps.social.operations.clubs import news
from apps.social.operations.clubs.locking import in_club, lock_club
from apps.social.operations.conduct import use_rate
from apps.social.queries.clubs import LAST_PLAYED, heir_of, member_below
from apps.social.rules.club_content import ClubTuning
from apps.social.rules.club_messages import ClubNews
from apps.social.rules.clubs import Rank, is_long_absent
from apps.social.rules.texts import Rate

_NEWS_OF = {
    Rank.MEMBER: ClubNews.CLUB_DEMOTED,
    Rank.OFFICER: ClubNews.CLUB_PROMOTED,
    Rank.LEADER: ClubNews.CLUB_HANDED_OVER,
}


def promote(zoo_id: int, member_id: int) -> None:
    with in_club(zoo_id) as (leader, edit):
        member = member_below(leader, member_id, Rank.LEADER)
        # Promoting and demoting by turns would flood the member's inbox.
        use_rate(zoo_id, edit.content, Rate.REQUESTS)
        _give_rank(member, Rank.OFFICER)


def demote(zoo_id: int, member_id: int) -> None:
    with in_club(zoo_id) as (leader, _):
        _give_rank(member_below(leader, member_id, Rank.LEADER), Rank.MEMBER)


def hand_over(zoo_id: int, member_id: int) -> None:
    with in_club(zoo_id) as (leader, _):
        _pass_the_lead(leader, member_below(leader, member_id, Rank.LEADER))


def remove_member(zoo_id: int, member_id: int) -> None:
    with in_club(zoo_id) as (officer, _):
        member = member_below(officer, member_id, Rank.OFFICER)
        _unseat(member)
        news.tell(news.only(member.zoo_id), ClubNews.CLUB_REMOVED, member.club)


def leave_club(zoo_id: int) -> None:
    with in_club(zoo_id) as (member, edit):
        depart(member, edit.content, edit.tick)


def depart(member: Member, content: Catalogue, tick: int) -> None:
    """Under the club's lock."""
    heir = heir_of(member, content, tick)
    if heir is None:
        member.club.delete()
        return
    _unseat(member)
    if member.rank == Rank.LEADER:
        _give_rank(member.club.members.get(pk=heir.member_id), Rank.LEADER)


def replace_absent_leaders(content: Catalogue, tick: int) -> None:
    """Only by a member who still plays. Each club has its own transaction."""
    long_ago = tick - content.one(ClubTuning).leader_absence_ticks
    members = Member.objects.alias(last_played=LAST_PLAYED)
    absent = members.filter(rank=Rank.LEADER, last_played__lte=long_ago)
    stranded = absent.filter(club__in=members.filter(last_played__gt=long_ago).values("club"))
    for club_id in list(stranded.values_list("club", flat=True)):
        with suppress(NotFound), transaction.atomic():
            club = lock_club(club_id)
            leader = absent.filter(club=club).first()
            heir = heir_of(leader, content, tick) if leader else None
            if leader and heir and not is_long_absent(content, heir.ticks_away):
                _pass_the_lead(leader, club.members.get(pk=heir.member_id))
                news.tell(news.only(leader.zoo_id), ClubNews.CLUB_PASSED_ON, club)


def _unseat(member: Member) -> None:
    """Their invitations go too, or they could have a friend let in after them."""
    member.club.invitations.filter(officer=member.zoo_id).delete()
    member.delete()


def _pass_the_lead(leader: Member, heir: Member) -> None:
    Member.objects.filter(pk=leader.pk).update(rank=Rank.OFFICER)
    _give_rank(heir, Rank.LEADER)


def _give_rank(member: Member, rank: Rank) -> None:
    if member.rank != rank:
        Member.objects.filter(pk=member.pk).update(rank=rank)
        news.tell(news.only(member.zoo_id), _NEWS_OF[rank], member.club)
