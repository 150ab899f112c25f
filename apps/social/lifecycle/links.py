from apps.lifecycle.answers import Delete, Keep, Listed
from apps.lifecycle.registry import register
from apps.social.lifecycle.base import PlayerTables
from apps.social.models import InvitationLink


@register
class InvitationLinks(PlayerTables):
    tables = (InvitationLink,)
    erasing = Delete()
    downloading = Listed("invitation_link", "renewals", "brought")
    pruning = expiring = Keep("A player has one.")
