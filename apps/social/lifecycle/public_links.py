from apps.lifecycle.answers import Delete, Keep, LeaveOut, Listed
from apps.lifecycle.registry import register
from apps.social.lifecycle.base import PlayerTables
from apps.social.models import PublicLink


@register
class PublicLinks(PlayerTables):
    tables = (PublicLink,)
    erasing = Delete()
    exporting = LeaveOut("It is an address of this world.")
    downloading = Listed("public_link", "key")
    pruning = expiring = Keep("A zoo has one at most.")
