"""Clubs from the outside: finding one, and founding one."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse

from apps.core.rules.names import is_printable
from apps.core.rules.refusals import Refusal
from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.social.presenters.club_form import club_form
from apps.pages.social.presenters.club_joining import asking, waiting_for_outsider
from apps.pages.social.presenters.clubs import club_card, member_row
from apps.social.models import Club, Member
from apps.social.queries import clubs as queries
from apps.social.queries.mutes import why_muted
from apps.social.rules.club_messages import ClubRefusal
from apps.social.rules.clubs import LONGEST_NAME, Rank
from apps.social.rules.content import SocialTuning

CLUBS_A_PAGE = 20


@screen("social/clubs/clubs.html")
def clubs(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return directory(request, player, queries.membership_of(player.zoo.pk))


@screen("social/clubs/face.html")
def club_face(request: HttpRequest, player: PageContext, club_id: int) -> dict[str, Any]:
    club, member = queries.club_with_figures(club_id), queries.membership_of(player.zoo.pk)
    return {
        "club": club_card(player.content, club),
        "figures": club,
        "club_size": player.content.one(SocialTuning).club_size,
        "mine": member and member.club_id == club_id,
        "is_leader": member and member.club_id == club_id and member.rank == Rank.LEADER,
        "officers": [
            member_row(player, each) for each in queries.officers_of(club_id, player.zoo.pk)
        ],
        "ask": asking(player, club, club.size, member),
        **waiting_for_outsider(player, club_id),
    }


@screen("social/clubs/new.html")
def new_club(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    zoo_id = player.zoo.pk
    refusal = Refusal(ClubRefusal.IN_A_CLUB) if queries.membership_of(zoo_id) else why_muted(zoo_id)
    return club_form(request, player, Club(), player.action(reverse("found_club"), refusal))


def directory(request: HttpRequest, player: PageContext, member: Member | None) -> dict[str, Any]:
    search = "".join(filter(is_printable, request.GET.get("name", "")[:LONGEST_NAME]))
    page = Paginator(queries.find_clubs(search), CLUBS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "own_club_id": member and member.club_id,
        "search": search,
        "longest_name": LONGEST_NAME,
        "page": page,
        "clubs": [(club_card(player.content, club), club) for club in page],
        "club_size": player.content.one(SocialTuning).club_size,
        **({} if member else waiting_for_outsider(player)),
    }
