from django.db.models import Q, QuerySet

from apps.core.rules.refusals import NotFound
from apps.social.models import Block
from apps.social.queries.received import SOURCES, received
from apps.social.queries.ties import hidden_from
from apps.zoo.models import Zoo


def blocks_by(zoo_id: int) -> QuerySet[Block]:
    blocks = Block.objects.filter(zoo=zoo_id)
    return blocks.select_related("other__owner", "other__site").order_by("-pk")


def player_to_answer(zoo_id: int, site_id: int) -> Zoo:
    """Another player, to block or report. Nobody escapes by writing to them, then blocking."""
    known = ~Q(pk__in=hidden_from(zoo_id)) | Q(pk__in=blocks_by(zoo_id).values("other"))
    for subject in SOURCES:
        known |= Q(pk__in=received(zoo_id, subject).values("writer"))
    others = Zoo.objects.filter(owner__isnull=False).exclude(pk=zoo_id)
    if found := others.filter(known, site=site_id).select_related("owner", "site").first():
        return found
    raise NotFound
