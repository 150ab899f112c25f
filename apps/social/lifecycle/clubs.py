from apps.lifecycle.answers import Delete, Keep, Listed
from apps.lifecycle.registry import register
from apps.social.lifecycle.base import PlayerTables
from apps.social.models import Member


@register
class Members(PlayerTables):
    tables = (Member,)
    erasing = Delete()
    downloading = Listed("club", "club__name")
    pruning = expiring = Keep("A zoo is in one club at most.")
