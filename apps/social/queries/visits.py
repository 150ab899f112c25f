"""Whose grounds a player may see: those in view, and their circle's at any distance."""

from apps.content.rules.catalogue import Catalogue
from apps.social.queries.ties import circle_of
from apps.zoo.models import Zoo
from apps.zoo.queries import require_in_view, sees


def may_visit(zoo: Zoo, content: Catalogue, host: Zoo) -> bool:
    return sees(zoo, content, host.site) or host.pk in circle_of(zoo.pk)


def require_visit(zoo: Zoo, content: Catalogue, host: Zoo) -> None:
    if not may_visit(zoo, content, host):
        require_in_view(zoo, content, host.site)
