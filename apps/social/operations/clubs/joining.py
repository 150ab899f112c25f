"""Joining takes both: an officer invites and the player accepts, or the other way round."""

from apps.core.rules.refusals import NotFound, Refusal
from apps.notifications.operations.reading import mark_answered
from apps.social.models import Club, ClubInvitation, JoinRequest, Member
from apps.social.operations.clubs import news
from apps.social.operations.clubs.locking import in_club, lock_club, lock_membership
from apps.social.operations.conduct import require_unmuted, use_rate
from apps.social.operations.meeting import meeting
from apps.social.queries import clubs as queries
from apps.social.queries.ties import player_named
from apps.social.rules import clubs as rules
from apps.social.rules.club_content import ClubTuning
from apps.social.rules.club_messages import ClubNews, ClubRefusal
from apps.social.rules.clubs import Rank
from apps.social.rules.texts import Rate
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Editing, acting


def invite(zoo_id: int, name: str) -> bool:
    """Returns whether the player has joined, as one who had asked does at once."""
    try:
        guest = player_named(zoo_id, name.strip())
    except NotFound:
        raise Refusal(ClubRefusal.NOBODY_TO_INVITE) from None
    with meeting(zoo_id, guest) as (own, edit):
        officer = lock_membership(zoo_id, Rank.OFFICER)
        club = officer.club
        if queries.membership_of(guest.pk):
            raise Refusal(ClubRefusal.PLAYER_IN_A_CLUB, player=str(guest.owner))
        if queries.requests_to(officer, edit.tick).filter(zoo=guest).exists():
            _admit(club, guest, zoo_id, edit)
            return True
        require_unmuted(zoo_id)
        _require_invitable(club, guest, edit)
        use_rate(zoo_id, edit.content, Rate.REQUESTS)
        ClubInvitation.objects.update_or_create(
            zoo=guest, club=club, defaults={"officer": own, "lapses_at": _lapses_at(edit)}
        )
        news.tell_of(own, news.only(guest.pk), ClubNews.CLUB_INVITED, club, edit.content)
        return False


def withdraw_invitation(zoo_id: int, invitation_id: int) -> None:
    with in_club(zoo_id, Rank.OFFICER) as (officer, edit):
        sent = queries.invitations_from(officer, edit.tick).filter(pk=invitation_id).first()
        if sent is None:
            raise Refusal(ClubRefusal.INVITATION_GONE)
        sent.delete()


def accept_invitation(zoo_id: int, club_id: int) -> Club:
    with acting(zoo_id) as (_, edit):
        require_clubless(zoo_id)
        club = lock_club(club_id)
        if not _is_invited(zoo_id, club, edit):
            raise Refusal(ClubRefusal.INVITATION_GONE)
        _join(club, Zoo.objects.get(pk=zoo_id), zoo_id, edit)
        return club


def decline_invitation(zoo_id: int, club_id: int) -> None:
    with acting(zoo_id):
        invitation = ClubInvitation.objects.filter(zoo=zoo_id, club=club_id)
        if officer_id := invitation.values_list("officer__owner", flat=True).first():
            mark_answered(ClubNews.CLUB_INVITED, user__zoo=zoo_id, sender=officer_id)
        invitation.delete()


def ask_to_join(zoo_id: int, club_id: int) -> bool:
    """It replaces any earlier request. Returns whether they have joined, as if invited."""
    with acting(zoo_id) as (_, edit):
        require_clubless(zoo_id)
        club, own = lock_club(club_id), Zoo.objects.get(pk=zoo_id)
        if _is_invited(zoo_id, club, edit):
            _join(club, own, zoo_id, edit)
            return True
        rules.require_room(edit.content, club.members.count())
        waiting = club.requests.filter(lapses_at__gt=edit.tick).exclude(zoo=own)
        if waiting.count() >= edit.content.one(ClubTuning).most_invitations:
            raise Refusal(ClubRefusal.MUCH_ASKED)
        use_rate(zoo_id, edit.content, Rate.REQUESTS)
        # A new row, so that one club's answer never lands on a request to another.
        JoinRequest.objects.filter(zoo=own).delete()
        JoinRequest.objects.create(zoo=own, club=club, lapses_at=_lapses_at(edit))
        news.tell_of(own, news.zoos_of(club, Rank.OFFICER), ClubNews.CLUB_ASKED, club, edit.content)
        return False


def withdraw_request(zoo_id: int, club_id: int) -> None:
    with acting(zoo_id):
        JoinRequest.objects.filter(zoo=zoo_id, club=club_id).delete()


def admit(zoo_id: int, request_id: int) -> None:
    guest = _request(queries.require_membership(zoo_id), request_id, tick=0).zoo
    with meeting(zoo_id, guest) as (_, edit):
        officer = lock_membership(zoo_id, Rank.OFFICER)
        _request(officer, request_id, edit.tick)
        _admit(officer.club, guest, zoo_id, edit)


def turn_down(zoo_id: int, request_id: int) -> None:
    with in_club(zoo_id, Rank.OFFICER) as (officer, edit):
        request = _request(officer, request_id, edit.tick)
        # Its player may be deleting their account: only a row that was still there has a reader.
        if request.delete()[0]:
            mark_answered(ClubNews.CLUB_ASKED, sender__zoo=request.zoo_id)
            news.tell(news.only(request.zoo_id), ClubNews.CLUB_TURNED_DOWN, officer.club)


def require_clubless(zoo_id: int) -> None:
    if queries.membership_of(zoo_id):
        raise Refusal(ClubRefusal.IN_A_CLUB)


def seat(club: Club, zoo_id: int, rank: Rank = Rank.MEMBER) -> None:
    Member.objects.create(club=club, zoo_id=zoo_id, rank=rank)
    ClubInvitation.objects.filter(zoo=zoo_id).delete()
    JoinRequest.objects.filter(zoo=zoo_id).delete()
    mark_answered(ClubNews.CLUB_INVITED, user__zoo=zoo_id)
    mark_answered(ClubNews.CLUB_ASKED, sender__zoo=zoo_id)


def _join(club: Club, guest: Zoo, actor_id: int, edit: Editing) -> None:
    rules.require_room(edit.content, club.members.count())
    seat(club, guest.pk)
    others = news.zoos_of(club).exclude(pk=actor_id)
    news.tell_of(guest, others, ClubNews.CLUB_JOINED, club, edit.content)


def _admit(club: Club, guest: Zoo, officer_id: int, edit: Editing) -> None:
    _join(club, guest, officer_id, edit)
    news.tell(news.only(guest.pk), ClubNews.CLUB_ADMITTED, club)


def _request(officer: Member, request_id: int, tick: int) -> JoinRequest:
    rules.require_rank(officer.rank, Rank.OFFICER)
    if request := queries.requests_to(officer, tick).filter(pk=request_id).first():
        return request
    raise Refusal(ClubRefusal.REQUEST_GONE)


def _require_invitable(club: Club, guest: Zoo, edit: Editing) -> None:
    most = edit.content.one(ClubTuning).most_invitations
    rules.require_room(edit.content, club.members.count())
    if _is_invited(guest.pk, club, edit):
        raise Refusal(ClubRefusal.ALREADY_INVITED, player=str(guest.owner))
    if club.invitations.filter(lapses_at__gt=edit.tick).count() >= most:
        raise Refusal(ClubRefusal.TOO_MANY_INVITED, most=most)
    if queries.invitations_to(guest.pk, edit.tick).count() >= most:
        raise Refusal(ClubRefusal.MUCH_INVITED, player=str(guest.owner))


def _is_invited(zoo_id: int, club: Club, edit: Editing) -> bool:
    return queries.invitations_to(zoo_id, edit.tick).filter(club=club).exists()


def _lapses_at(edit: Editing) -> int:
    return edit.tick + edit.content.one(ClubTuning).invitation_ticks
