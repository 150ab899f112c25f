"""Invitations and requests to join, as each side sees them."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from apps.core.rules.refusals import Refusal, why_not
from apps.pages.context import Action, PageContext
from apps.pages.social.presenters.clubs import ClubCard, club_card
from apps.pages.social.presenters.players import PlayerCard, player_card
from apps.social.models import Club, ClubInvitation, JoinRequest, Member
from apps.social.queries import clubs as queries
from apps.social.rules.club_messages import ClubRefusal
from apps.social.rules.clubs import Rank, require_room
from apps.zoo.models import Zoo


@dataclass(frozen=True)
class Waiting:
    """An invitation or a request. Whoever sent it has no `yes`, and their `no` withdraws it."""

    club: ClubCard
    card: PlayerCard | None
    ticks_left: int
    no: Action
    yes: Action | None = None


def waiting_for_outsider(player: PageContext, club_id: int | None = None) -> dict[str, Any]:
    """With a `club_id`, only what concerns that club."""
    invitations = queries.invitations_to(player.zoo.pk, player.tick)
    request = queries.request_of(player.zoo.pk, player.tick)
    return {
        "invitations": [
            _waiting(player, each, each.officer, each.club_id, "decline_club", "accept_club")
            for each in invitations
            if club_id in (None, each.club_id)
        ],
        "asked": _waiting(player, request, None, request.club_id, "withdraw_club_request")
        if request and club_id in (None, request.club_id)
        else None,
    }


def waiting_for_officer(player: PageContext, officer: Member, size: int) -> dict[str, Any]:
    invitations = queries.invitations_from(officer, player.tick).select_related("club")
    requests = queries.requests_to(officer, player.tick).select_related("club")
    return {
        "invite": player.action(
            reverse("invite_to_club"), why_not(require_room, player.content, size)
        ),
        "invitations": [
            _waiting(player, each, each.zoo, each.pk, "withdraw_club_invitation")
            for each in invitations
        ],
        "requests": [
            _waiting(player, each, each.zoo, each.pk, "turn_down", "admit") for each in requests
        ],
    }


def asking(player: PageContext, club: Club, size: int, member: Member | None) -> Action:
    refusal = (
        Refusal(ClubRefusal.IN_A_CLUB) if member else why_not(require_room, player.content, size)
    )
    return player.action(reverse("ask_to_join", args=[club.pk]), refusal)


def club_on_profile(player: PageContext, host: Zoo) -> dict[str, Any]:
    """The host's club. If they have none, an officer can invite them."""
    if member := queries.membership_of(host.pk):
        return {"host_club": club_card(player.content, member.club)}
    reader = queries.membership_of(player.zoo.pk)
    if reader is None or reader.rank < Rank.OFFICER:
        return {}
    name = str(host.owner)
    invited = queries.invitations_from(reader, player.tick).filter(zoo=host).exists()
    refusal = Refusal(ClubRefusal.ALREADY_INVITED, player=name) if invited else None
    return {"invite_to_club": player.action(reverse("invite_to_club"), refusal, name=name)}


def _waiting(
    player: PageContext,
    row: ClubInvitation | JoinRequest,
    shown: Zoo | None,
    number: int,
    *routes: str,
) -> Waiting:
    return Waiting(
        club_card(player.content, row.club),
        player_card(player.content, shown) if shown else None,
        row.lapses_at - player.tick,
        *(player.action(reverse(route, args=[number])) for route in routes),
    )
