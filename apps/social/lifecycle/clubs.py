from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal, attempt
from apps.lifecycle.answers import Delete, Keep, Listed
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Sections, ZooChange
from apps.social.lifecycle.base import PlayerTables
from apps.social.models import BoardPost, ClubInvitation, JoinRequest, Member
from apps.social.operations.clubs.locking import lock_membership
from apps.social.operations.clubs.ranks import depart, replace_absent_leaders
from apps.social.queries.clubs import membership_of
from apps.social.rules.clubs import Rank
from apps.world.queries import current_tick
from apps.zoo.models import Zoo


# It comes first, so that erasing locks the club before any row that the club guards.
@register
class Members(PlayerTables):
    tables = (Member,)
    pruning = Keep("A zoo is in one club at most.")

    def erasing(self, change: ZooChange) -> None:
        member = attempt(lock_membership, change.zoo_id)
        if not isinstance(member, Refusal):
            depart(member, change.edit.content, change.edit.tick)

    def downloading(self, zoo: Zoo) -> Sections:
        member = membership_of(zoo.pk)
        return {
            "club": member
            and {
                "name": member.club.name,
                "motto": member.club.motto,
                "rank": Rank(member.rank).name.lower(),
                "joined_at": member.joined_at,
            }
        }

    def expiring(self) -> None:
        replace_absent_leaders(live_content(), current_tick())


@register
class ClubInvitations(PlayerTables):
    tables = (ClubInvitation,)
    erasing = Delete()
    downloading = Listed("club_invitations", "club__name", "lapses_at")
    pruning = Keep("They lapse.")

    def expiring(self) -> None:
        ClubInvitation.objects.filter(lapses_at__lte=current_tick()).delete()


@register
class JoinRequests(PlayerTables):
    tables = (JoinRequest,)
    erasing = Delete()
    downloading = Listed("club_requests", "club__name", "lapses_at")
    pruning = Keep("They lapse.")

    def expiring(self) -> None:
        JoinRequest.objects.filter(lapses_at__lte=current_tick()).delete()


@register
class BoardPosts(PlayerTables):
    tables = (BoardPost,)
    owner = "author"
    erasing = Delete()
    downloading = Listed("board_posts", "club__name", "created_at", "text")
    pruning = expiring = Keep("A new post pushes the oldest off a full board.")
