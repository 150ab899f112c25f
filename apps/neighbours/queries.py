"""What a player may know of other zoos."""

from dataclasses import replace

from django.db.models import QuerySet

from apps.bots.rules.content import Strategy
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.social.queries.ties import hidden_from
from apps.social.queries.visits import require_visit
from apps.zoo.models import Zoo
from apps.zoo.queries import estate_of, require_in_view, site_in_view
from apps.zoo.rules.state import Estate


def shown_zoos() -> QuerySet[Zoo]:
    return Zoo.objects.select_related("site", "bot", "owner")


def zoo_at(zoo: Zoo, content: Catalogue, site_id: int) -> Zoo:
    """A player's anywhere, or a bot's in view. A blocked player's site answers as an empty one."""
    host = shown_zoos().filter(site=site_id).exclude(pk__in=hidden_from(zoo.pk)).first()
    if host is None:
        site_in_view(zoo, content, site_id)
        raise NotFound
    if not host.owner_id:
        require_in_view(zoo, content, host.site)
    return host


def host_at(zoo: Zoo, content: Catalogue, site_id: int) -> Zoo:
    """One whose grounds can be visited."""
    host = zoo_at(zoo, content, site_id)
    require_visit(zoo, content, host)
    return host


def strategy_of(zoo: Zoo, content: Catalogue) -> Strategy | None:
    return content.table(Strategy).get(zoo.bot.strategy) if hasattr(zoo, "bot") else None


def grounds_of(host: Zoo) -> Estate:
    """Its land, buildings and animals, without their pairs."""
    return replace(estate_of(host.pk), pairs=[], studbook={})
