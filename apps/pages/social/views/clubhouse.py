"""The screens of the player's own club."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse

from apps.pages.context import PageContext
from apps.pages.decorators import View, screen
from apps.pages.market.presenters.ads import ad_card
from apps.pages.market.presenters.cards import offers_of
from apps.pages.market.presenters.gains import gains_limit
from apps.pages.social.presenters.club_form import club_form
from apps.pages.social.presenters.club_joining import waiting_for_officer
from apps.pages.social.presenters.clubs import club_card, member_row
from apps.pages.social.presenters.players import player_card
from apps.pages.social.views.clubs import directory
from apps.social.models import Member
from apps.social.queries import clubs as queries
from apps.social.queries.mutes import why_muted
from apps.social.rules.club_content import ClubTuning
from apps.social.rules.clubs import Rank, require_rank
from apps.social.rules.content import SocialTuning
from apps.trade.queries.clubs import ads_in_club, lots_in_club

POSTS_A_PAGE = 20
CARDS_A_PAGE = 12

Room = Callable[[HttpRequest, PageContext, Member], dict[str, Any]]


def room(template: str) -> Callable[[Room], View]:
    """A `screen` for members. Anyone else, such as one just removed, gets the list of clubs."""

    def decorate(view: Room) -> View:
        @wraps(view)
        def show(request: HttpRequest, player: PageContext) -> dict[str, Any]:
            member = queries.membership_of(player.zoo.pk)
            if member is None:
                return directory(request, player, None)
            return {
                "club": club_card(player.content, member.club),
                "is_leader": member.rank == Rank.LEADER,
                **view(request, player, member),
            }

        return screen(template)(show)

    return decorate


@room("social/clubs/board.html")
def board(request: HttpRequest, player: PageContext, member: Member) -> dict[str, Any]:
    posts = queries.board_for(member)
    page = Paginator(posts, POSTS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "write": player.action(reverse("write_post"), why_muted(player.zoo.pk)),
        "longest": player.content.one(SocialTuning).message_length,
        "posts_kept": player.content.one(ClubTuning).posts_kept,
        "own_latest": posts.filter(author=player.zoo).values_list("pk", flat=True).first() or 0,
        "page": page,
        "posts": [
            (
                post,
                player_card(player.content, post.author),
                player.action(reverse("remove_post", args=[post.pk]))
                if member.rank >= Rank.OFFICER or post.author == player.zoo
                else None,
            )
            for post in page
        ],
        "requests_waiting": queries.requests_to(member, player.tick).count(),
    }


@room("social/clubs/members.html")
def members(request: HttpRequest, player: PageContext, member: Member) -> dict[str, Any]:
    seats = queries.seats_in(member.club_id, player.zoo.pk)
    return {
        "rows": [member_row(player, seat, member) for seat in seats],
        "club_size": player.content.one(SocialTuning).club_size,
        "leave": player.action(reverse("leave_club")),
        **(waiting_for_officer(player, member, len(seats)) if member.rank >= Rank.OFFICER else {}),
    }


@room("social/clubs/market.html")
def market(request: HttpRequest, player: PageContext, member: Member) -> dict[str, Any]:
    lots = lots_in_club(player.zoo, player.estate, player.content, player.tick)
    page = Paginator(lots, CARDS_A_PAGE).get_page(request.GET.get("page"))
    ads = ads_in_club(player.zoo, player.estate, player.content, player.tick)
    ads_page = Paginator(ads, CARDS_A_PAGE).get_page(request.GET.get("ads"))
    return {
        "ads_page": ads_page,
        "ads": [ad_card(player, ad) for ad in ads_page],
        "limit": gains_limit(player, player.gains) if ads_page else None,
        "page": page,
        "offers": offers_of(player, page),
    }


@room("social/clubs/settings.html")
def settings(request: HttpRequest, player: PageContext, member: Member) -> dict[str, Any]:
    require_rank(member.rank, Rank.LEADER)
    save = player.action(reverse("edit_club"), why_muted(player.zoo.pk))
    return {
        **club_form(request, player, member.club, save),
        "disband": player.action(reverse("disband_club")),
    }
