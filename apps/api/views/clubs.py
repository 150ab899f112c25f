from typing import Any

from django.db.models import QuerySet

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, PagedReading, Reading
from apps.api.pagination import Numbered
from apps.api.serializers import clubs
from apps.api.views.lots import LotReading
from apps.api.views.wanted import AdReading
from apps.social.models import BoardPost
from apps.social.operations.clubs import board, founding, joining, ranks
from apps.social.queries import clubs as queries
from apps.social.rules.club_content import BadgeColours, Emblem
from apps.trade.models import Ad
from apps.trade.queries.clubs import ads_in_club, lots_in_club
from apps.trade.queries.search import Found


class FindClubs(PagedReading):
    """Every club, the most attractive first."""

    asks = clubs.ClubSearch
    gives = clubs.ListedClub
    pagination_class = Numbered

    def read(self, player: PlayerContext) -> QuerySet[Any]:
        return queries.find_clubs(**self.asked)


class ReadClub(Reading):
    """What anyone may know of a club."""

    gives = clubs.ClubFace

    def read(self, player: PlayerContext) -> Any:
        return queries.club_with_figures(self.kwargs["club_id"])


class ReadBadgeParts(Reading):
    """The emblems and colours that a club can choose."""

    gives = clubs.BadgeParts

    def read(self, player: PlayerContext) -> dict[str, Any]:
        content = player.content
        return {"emblems": content.offered(Emblem), "colours": content.offered(BadgeColours)}


class ReadOwnClub(Reading):
    """Your club and its members, or else your invitations and your request to join."""

    gives = clubs.OwnClub

    def read(self, player: PlayerContext) -> dict[str, Any]:
        zoo_id, member = player.zoo.pk, queries.membership_of(player.zoo.pk)
        return {
            "club": member and member.club,
            "members": queries.seats_in(member.club_id, zoo_id) if member else [],
            "invited": queries.invitations_from(member, player.tick) if member else [],
            "requests": queries.requests_to(member, player.tick) if member else [],
            "invitations": queries.invitations_to(zoo_id, player.tick),
            "asked": queries.request_of(zoo_id, player.tick),
        }


class ReadBoard(PagedReading):
    """Your club's board, newest first. It is empty if you have no club."""

    gives = clubs.BoardPost

    def read(self, player: PlayerContext) -> QuerySet[BoardPost]:
        member = queries.membership_of(player.zoo.pk)
        return queries.board_for(member) if member else BoardPost.objects.none()


class ListClubLots(LotReading):
    """Your clubmates' open lots, the soonest to close first."""

    def read(self, player: PlayerContext) -> Found:
        return lots_in_club(player.zoo, player.estate, player.content, player.tick)


class ListClubAds(AdReading):
    """Your clubmates' open wanted ads: those that you can fill first, then the best paid."""

    def read(self, player: PlayerContext) -> QuerySet[Ad]:
        return ads_in_club(player.zoo, player.estate, player.content, player.tick)


class FoundClub(Action):
    """Found a club, and lead it."""

    operation = founding.found_club
    takes = clubs.ClubDescription
    gives = clubs.Club


class EditClub(Action):
    """Replace the name, motto and badge of the club that you lead."""

    operation = founding.edit_club
    takes = clubs.ClubDescription
    gives = clubs.Club


class DisbandClub(Action):
    """Delete the club that you lead, with its board."""

    operation = founding.disband_club


class InviteToClub(Action):
    """As an officer, invite a player. One who has asked to join does so at once."""

    operation = joining.invite
    takes = clubs.ClubGuest
    gives = clubs.Joining


class WithdrawClubInvitation(Action):
    """As an officer, take back one of the club's invitations."""

    operation = joining.withdraw_invitation


class AcceptClubInvitation(Action):
    """Join a club that has invited you. Your other invitations go."""

    operation = joining.accept_invitation
    gives = clubs.Club


class DeclineClubInvitation(Action):
    """Decline this club's invitation."""

    operation = joining.decline_invitation


class AskToJoinClub(Action):
    """Ask to join, in place of any earlier request. If you are invited, you join at once."""

    operation = joining.ask_to_join
    gives = clubs.Joining


class WithdrawClubRequest(Action):
    """Take back your request to join this club."""

    operation = joining.withdraw_request


class AdmitToClub(Action):
    """As an officer, let in a player who has asked."""

    operation = joining.admit


class TurnDownClubRequest(Action):
    """As an officer, refuse a request to join."""

    operation = joining.turn_down


class PromoteMember(Action):
    """As the leader, make a member an officer."""

    operation = ranks.promote


class DemoteMember(Action):
    """As the leader, make an officer a plain member."""

    operation = ranks.demote


class HandOverClub(Action):
    """Make another member the leader. You become an officer."""

    operation = ranks.hand_over


class RemoveMember(Action):
    """Remove a member of a lower rank than yours."""

    operation = ranks.remove_member


class LeaveClub(Action):
    """Leave your club. A leader is replaced, and a club left empty is deleted."""

    operation = ranks.leave_club


class WritePost(Action):
    """Write plain text on your club's board."""

    operation = board.write_post
    takes = clubs.NewPost
    gives = clubs.BoardPost


class RemovePost(Action):
    """Remove your own post or, as an officer, anyone's."""

    operation = board.remove_post
