"""Whom a zoo may trade with: those in view and those of its circle, but never across a block.

Bots have no circle and block nobody, so a trade with one costs no query here.
"""

from functools import cached_property

from django.db.models import Q, QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.rules.refusals import NotFound, why_not
from apps.social.queries.ties import ZooIds, are_hidden, circle_of, hidden_from, in_one_circle
from apps.trade.models import Bid
from apps.trade.rules.trucks import Road
from apps.world.models import Site
from apps.world.queries import world_seed
from apps.world.rules.geometry import Spot
from apps.world.rules.view import view_km
from apps.zoo.models import Zoo
from apps.zoo.queries import require_in_view, sees


def are_players(*zoos: Zoo) -> bool:
    return all(zoo.owner_id is not None for zoo in zoos)


def within_reach(zoo: Zoo, content: Catalogue, field: str) -> Q:
    """A filter on the rows whose `field` is a zoo that this one may trade with, or itself."""
    viewpoint = viewpoint_of(zoo, content)
    zoos = zoos_in_reach(zoo.pk, *viewpoint) if are_players(zoo) else _zoos_in_view(*viewpoint)
    return Q(**{f"{field}__in": zoos})


def viewpoint_of(zoo: Zoo, content: Catalogue) -> tuple[float, float, float]:
    """Where it is and how far it sees, as a prepared query takes them."""
    return zoo.site.x, zoo.site.y, view_km(content, zoo.map_level)


def zoos_in_reach(zoo_id: int, x: float, y: float, km: float) -> ZooIds:
    # With OR in place of a union, the database would read the whole world's rows.
    return _zoos_in_view(x, y, km).exclude(pk__in=hidden_from(zoo_id)).union(circle_of(zoo_id))


def _zoos_in_view(x: float, y: float, km: float) -> ZooIds:
    sites = Site.objects.within(Spot(x, y), km)
    return Zoo.objects.filter(site__in=sites).values_list("pk", flat=True)


def require_reach(zoo: Zoo, content: Catalogue, other: Zoo) -> None:
    """The fog answers first, so that it does not give a block away."""
    if not are_players(zoo, other) or zoo.pk == other.pk:
        require_in_view(zoo, content, other.site)
    elif sees(zoo, content, other.site):
        if are_hidden(zoo.pk, other.pk):
            raise NotFound
    elif not in_one_circle(zoo.pk, other.pk):
        require_in_view(zoo, content, other.site)


def require_lot_in_reach(zoo: Zoo, content: Catalogue, seller: Zoo, lot_id: int) -> None:
    """Whoever has bid stays in that auction: no block or parting shuts a bidder out."""
    refusal = why_not(require_reach, zoo, content, seller)
    if refusal and not (are_players(zoo) and Bid.objects.filter(lot=lot_id, zoo=zoo).exists()):
        raise refusal


def road_between(seller: Zoo, buyer: Zoo, content: Catalogue) -> Road:
    """For a toll. A trip also needs the cities on its way: see `roads_to`."""
    view = view_km(content, buyer.map_level)
    return Road(world_seed(), seller.site.spot, buyer.site.spot, view_km=view)


class Reach:
    """For an answer that names many zoos: one query, and only if one of them is a player's."""

    def __init__(self, zoo: Zoo, content: Catalogue) -> None:
        self._zoo, self._content = zoo, content

    def includes(self, other: Zoo) -> bool:
        seen = sees(self._zoo, self._content, other.site)
        return not self.is_hidden(other) if seen else self.in_circle(other)

    def in_circle(self, other: Zoo) -> bool:
        return self._tie(other) is True

    def is_hidden(self, other: Zoo) -> bool:
        return self._tie(other) is False

    def _tie(self, other: Zoo) -> bool | None:
        tied = other.pk != self._zoo.pk and are_players(other)
        return self._ties.get(other.pk) if tied else None

    @cached_property
    def _ties(self) -> dict[int, bool]:
        return dict(_ties_of(self._zoo.pk))


@prepared
def _ties_of(zoo_id: int) -> QuerySet[Zoo, tuple[int, bool]]:
    """True for its circle, and False across a block."""
    hidden = hidden_from(zoo_id)
    tied = Zoo.objects.filter(pk__in=circle_of(zoo_id).union(hidden))
    return tied.annotate(friendly=~Q(pk__in=hidden)).values_list("pk", "friendly")
