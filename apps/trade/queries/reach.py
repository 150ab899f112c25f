"""Whom a zoo may trade with: those in view and those of its circle, but never across a block.

Bots have no circle and block nobody, so a trade with one costs no query here.
"""

from django.db.models import Q

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.social.queries.ties import are_hidden, circle_of, hidden_from, in_one_circle
from apps.trade.rules.trucks import Road
from apps.world.queries import world_seed
from apps.world.rules.view import view_km
from apps.zoo.models import Zoo
from apps.zoo.queries import require_in_view, sees, sites_in_view


def are_players(*zoos: Zoo) -> bool:
    return all(zoo.owner_id is not None for zoo in zoos)


def within_reach(zoo: Zoo, content: Catalogue, field: str) -> Q:
    """A filter on the rows whose `field` is a zoo that this one may trade with, or itself."""
    in_view = Q(**{f"{field}__site__in": sites_in_view(zoo, content)})
    if not are_players(zoo):
        return in_view
    in_circle = Q(**{f"{field}__in": circle_of(zoo.pk)})
    return (in_view | in_circle) & ~Q(**{f"{field}__in": hidden_from(zoo.pk)})


def require_reach(zoo: Zoo, content: Catalogue, other: Zoo) -> None:
    """The fog answers first, so that it does not give a block away."""
    if not are_players(zoo, other) or zoo.pk == other.pk:
        require_in_view(zoo, content, other.site)
    elif sees(zoo, content, other.site):
        if are_hidden(zoo.pk, other.pk):
            raise NotFound
    elif not in_one_circle(zoo.pk, other.pk):
        require_in_view(zoo, content, other.site)


def road_between(seller: Zoo, buyer: Zoo, content: Catalogue) -> Road:
    """For a toll. A trip also needs the cities on its way: see `roads_to`."""
    view = view_km(content, buyer.map_level)
    return Road(world_seed(), seller.site.spot, buyer.site.spot, view_km=view)
