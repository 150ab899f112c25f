"""Clubs, as one player may know them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.names import name_key
from apps.core.rules.refusals import NotFound, Refusal
from apps.social.models import BoardPost, Club, ClubInvitation, JoinRequest, Member
from apps.social.queries.ties import hidden_from
from apps.social.rules.club_messages import ClubRefusal
from apps.social.rules.clubs import Candidate, Rank, heir_among, require_above, require_rank
from apps.zoo.models import Zoo

# The world's tick at which a member last played. A holiday stops both of their zoo's counts.
LAST_PLAYED = F("zoo__last_tick") - F("zoo__clock") + F("zoo__seen_at")


class Seat(NamedTuple):
    """A member. If a block hides them, there is no `zoo`, but officers can still remove them."""

    id: int
    rank: Rank
    zoo: Zoo | None


def membership_of(zoo_id: int) -> Member | None:
    return Member.objects.select_related("club").filter(zoo=zoo_id).first()


def require_membership(zoo_id: int) -> Member:
    if member := membership_of(zoo_id):
        return member
    raise Refusal(ClubRefusal.NO_CLUB)


def clubs_by_zoo(zoo_ids: Iterable[int]) -> dict[int, Club]:
    members = Member.objects.filter(zoo__in=zoo_ids).select_related("club")
    return {member.zoo_id: member.club for member in members}


def find_clubs(name: str = "") -> QuerySet[Any]:
    """The most attractive first, each with its `size` and its zoos' `attractiveness`."""
    named = Club.objects.filter(name_key__contains=name_key(name))
    counted = named.annotate(
        size=Count("members"), attractiveness=Sum("members__zoo__attractiveness", default=0.0)
    )
    return counted.order_by("-attractiveness", "pk")


def club_with_figures(club_id: int) -> Any:
    if club := find_clubs().filter(pk=club_id).first():
        return club
    raise NotFound


def seats_in(club_id: int, reader_id: int, least: Rank = Rank.MEMBER) -> list[Seat]:
    """By rank, then in the order of joining."""
    hidden = set(hidden_from(reader_id))
    members = Member.objects.filter(club=club_id, rank__gte=least).order_by("-rank", "pk")
    return [
        Seat(each.pk, Rank(each.rank), None if each.zoo_id in hidden else each.zoo)
        for each in members.select_related("zoo__owner", "zoo__site")
    ]


def seat_for(reader: Member, member_id: int) -> Seat:
    for seat in seats_in(reader.club_id, reader.zoo_id):
        if seat.id == member_id:
            return seat
    raise NotFound


def member_below(actor: Member, member_id: int, least: Rank) -> Member:
    """For an action that takes at least this rank."""
    member = actor.club.members.filter(pk=member_id).first()
    if member is None:
        raise NotFound
    require_above(actor.rank, member.rank, least)
    return member


def officers_of(club_id: int, reader_id: int) -> list[Seat]:
    """Whom an outsider can ask, the leader first."""
    return [seat for seat in seats_in(club_id, reader_id, Rank.OFFICER) if seat.zoo]


def heir_of(leader: Member, content: Catalogue, tick: int) -> Candidate | None:
    others = Member.objects.filter(club=leader.club_id).exclude(pk=leader.pk)
    candidates = [Candidate(*row) for row in others.values_list("pk", "rank", tick - LAST_PLAYED)]
    return heir_among(content, candidates) if candidates else None


def invitations_to(zoo_id: int, tick: int) -> QuerySet[ClubInvitation]:
    mine = ClubInvitation.objects.filter(zoo=zoo_id, lapses_at__gt=tick)
    shown = mine.exclude(officer__in=hidden_from(zoo_id))
    return shown.select_related("club", "officer__owner", "officer__site").order_by("pk")


def request_of(zoo_id: int, tick: int) -> JoinRequest | None:
    return JoinRequest.objects.filter(zoo=zoo_id, lapses_at__gt=tick).select_related("club").first()


def invitations_from(reader: Member, tick: int) -> QuerySet[ClubInvitation]:
    return _for_officers(ClubInvitation.objects.all(), reader, tick)


def requests_to(reader: Member, tick: int) -> QuerySet[JoinRequest]:
    return _for_officers(JoinRequest.objects.all(), reader, tick)


def board_for(reader: Member) -> QuerySet[BoardPost]:
    """Newest first."""
    posts = BoardPost.objects.filter(club=reader.club_id)
    shown = posts.exclude(author__in=hidden_from(reader.zoo_id))
    return shown.select_related("author__owner", "author__site").order_by("-pk")


def removable_post(reader: Member, post_id: int) -> BoardPost:
    post = board_for(reader).filter(pk=post_id).first()
    if post is None:
        raise NotFound
    if post.author_id != reader.zoo_id:
        require_rank(reader.rank, Rank.OFFICER)
    return post


def _for_officers(rows: QuerySet[Any], reader: Member, tick: int) -> QuerySet[Any]:
    if reader.rank < Rank.OFFICER:
        return rows.none()
    shown = Q(club=reader.club_id, lapses_at__gt=tick) & ~Q(zoo__in=hidden_from(reader.zoo_id))
    return rows.filter(shown).select_related("zoo__owner", "zoo__site").order_by("pk")
