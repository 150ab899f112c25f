from apps.lifecycle.answers import Delete, Keep, Listed
from apps.lifecycle.registry import register
from apps.social.lifecycle.base import PlayerTables
from apps.social.models import BoardPost, ClubInvitation, JoinRequest, Member


@register
class Members(PlayerTables):
    tables = (Member,)
    erasing = Delete()
    downloading = Listed("club", "club__name")
    pruning = expiring = Keep("A zoo is in one club at most.")


@register
class ClubInvitations(PlayerTables):
    tables = (ClubInvitation,)
    erasing = Delete()
    downloading = Listed("club_invitations", "club__name", "created_at")
    pruning = expiring = Keep("Their number is limited.")


@register
class JoinRequests(PlayerTables):
    tables = (JoinRequest,)
    erasing = Delete()
    downloading = Listed("club_requests", "club__name", "created_at")
    pruning = expiring = Keep("A zoo has one at most.")


@register
class BoardPosts(PlayerTables):
    tables = (BoardPost,)
    owner = "author"
    erasing = Delete()
    downloading = Listed("board_posts", "club__name", "created_at", "text")
    pruning = expiring = Keep("A new post pushes the oldest off a full board.")
