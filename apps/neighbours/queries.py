"""What a player may know of other zoos."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Count, Q

from apps.bots.rules.content import Strategy
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.core.tracking import state_from
from apps.zoo.models import Zoo
from apps.zoo.queries import LIVING, Loader, require_in_view, site_in_view, sites_in_view
from apps.zoo.rules.state import Estate, ZooState

_SHOWN = "site", "bot", "owner"


def neighbour_at(zoo: Zoo, content: Catalogue, site_id: int) -> Zoo:
    host = Zoo.objects.select_related(*_SHOWN).filter(site=site_id).first()
    if host is None:
        site_in_view(zoo, content, site_id)
        raise NotFound
    require_in_view(zoo, content, host.site)
    return host


def strategy_of(zoo: Zoo, content: Catalogue) -> Strategy | None:
    return content.table(Strategy).get(zoo.bot.strategy) if hasattr(zoo, "bot") else None


def grounds_of(host: Zoo) -> Estate:
    """Its land, buildings and animals, without their pairs."""
    loader, ids = Loader(), [host.pk]
    return Estate(
        state_from(host, ZooState),
        {(cell.x, cell.y): cell for cell in loader.cells.load_matching(["x", "y"], zoo_id=ids)},
        loader.buildings.load_matching(["id"], zoo_id=ids),
        loader.animals.load_matching(["serial"], zoo_id=ids, state=LIVING),
        decorations=loader.decorations.load_matching(["id"], zoo_id=ids),
    )


class Measure(StrEnum):
    ATTRACTIVENESS = "attractiveness"
    REPRODUCTION = "reproduction_score"
    VISITORS = "admitted_total"


class Ranking(NamedTuple):
    rank: int
    zoo: Zoo
    value: float


@dataclass(frozen=True)
class Leaderboard:
    places: list[Ranking]
    world_rank: int
    world_zoos: int


def leaderboard(zoo: Zoo, content: Catalogue, by: str = Measure.ATTRACTIVENESS) -> Leaderboard:
    """The zoos in view, best first. Equals share a rank."""
    column = Measure(by).value
    in_view = Zoo.objects.filter(site__in=sites_in_view(zoo, content)).select_related(*_SHOWN)
    places: list[Ranking] = []
    for number, each in enumerate(in_view.order_by(f"-{column}", "pk"), start=1):
        value = getattr(each, column)
        tied = places and places[-1].value == value
        places.append(Ranking(places[-1].rank if tied else number, each, value))
    ahead = Q(**{f"{column}__gt": getattr(zoo, column)}) & ~Q(pk=zoo.pk)
    world = Zoo.objects.aggregate(ahead=Count("pk", filter=ahead), zoos=Count("pk"))
    return Leaderboard(places, world["ahead"] + 1, world["zoos"])
