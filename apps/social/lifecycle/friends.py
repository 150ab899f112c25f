from typing import Any

from django.db.models import Model, Q, QuerySet

from apps.lifecycle.answers import Delete, Keep
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Sections
from apps.social.lifecycle.base import PlayerTables
from apps.social.models import Block, Friendship
from apps.zoo.models import Zoo


@register
class Ties(PlayerTables):
    tables = (Friendship, Block)
    erasing = Delete()
    pruning = expiring = Keep("Their number is limited.")

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        return table._default_manager.filter(Q(zoo=owner_id) | Q(other=owner_id))

    def downloading(self, zoo: Zoo) -> Sections:
        """Never who has blocked them."""
        friends = Friendship.objects.filter(zoo=zoo).select_related("other__owner").order_by("pk")
        blocks = Block.objects.filter(zoo=zoo).select_related("other__owner").order_by("pk")
        return {
            "friends": [{"name": str(each.other.owner), "mutual": each.mutual} for each in friends],
            "blocked": [str(each.other.owner) for each in blocks],
        }
