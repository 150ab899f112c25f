"""Clubs, made through the players' operations."""

from apps.social.models import Member
from apps.social.operations.clubs import founding, joining, ranks

BADGE = {"emblem": "paw", "colours": "forest"}


def found(leader, name="Otter Friends", motto=""):
    return founding.found_club(leader.pk, name, motto, **BADGE)


def member_id(zoo):
    return Member.objects.get(zoo=zoo).pk


def enrol(leader, zoo, officer=False):
    joining.invite(leader.pk, zoo.owner.username)
    joining.accept_invitation(zoo.pk, Member.objects.get(zoo=leader).club_id)
    if officer:
        ranks.promote(leader.pk, member_id(zoo))
    return zoo


def club_of(leader, *members, name="Otter Friends"):
    club = found(leader, name)
    for zoo in members:
        enrol(leader, zoo)
    return club
