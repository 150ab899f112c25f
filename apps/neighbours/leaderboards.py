"""Zoos in order: those in view, a player's friends, and the world's best."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.neighbours.queries import shown_zoos
from apps.social.queries.ties import friends_of, hidden_from
from apps.zoo.models import Zoo
from apps.zoo.queries import sees, sites_in_view

# Scores have no index, since ticks change them. Keeping the best few of one scan needs no sort.
WORLD_PLACES = 1000


class Measure(StrEnum):
    ATTRACTIVENESS = "attractiveness"
    REPRODUCTION = "reproduction_score"
    VISITORS = "admitted_total"
    PRESTIGE = "prestige"


class Score(NamedTuple):
    """Equals share a rank."""

    rank: int
    zoo_id: int
    value: float


class Place(NamedTuple):
    """A zoo is `fogged` if not even its name may be shown: a bot's, out of view."""

    rank: int
    zoo: Zoo
    value: float
    fogged: bool


@dataclass(frozen=True)
class WorldRank:
    rank: int
    zoos: int


def scores_in_view(zoo: Zoo, content: Catalogue, by: Measure) -> list[Score]:
    in_view = Zoo.objects.filter(site__in=sites_in_view(zoo, content))
    return list(_ranked(_best_first(in_view.exclude(pk__in=hidden_from(zoo.pk)), by)))


def scores_of_friends(zoo: Zoo, by: Measure) -> list[Score]:
    friends = Zoo.objects.filter(pk__in=[zoo.pk, *friends_of(zoo.pk)])
    return list(_ranked(_best_first(friends, by)))


def scores_of_the_world(zoo: Zoo, by: Measure) -> list[Score]:
    """A hidden player is left out but keeps their rank, so that ranks are the same for all."""
    hidden, best = set(hidden_from(zoo.pk)), _best_first(Zoo.objects.all(), by)[:WORLD_PLACES]
    return [score for score in _ranked(best) if score.zoo_id not in hidden]


def places_of(zoo: Zoo, content: Catalogue, scores: Iterable[Score]) -> list[Place]:
    """The zoos of a page of scores."""
    scores = list(scores)
    zoos = shown_zoos().in_bulk([score.zoo_id for score in scores])
    return [
        Place(rank, each, value, fogged=not (each.owner_id or sees(zoo, content, each.site)))
        for rank, zoo_id, value in scores
        if (each := zoos.get(zoo_id))
    ]


def world_rank(zoo: Zoo, by: Measure) -> WorldRank:
    ahead = Q(**{f"{by}__gt": getattr(zoo, by)}) & ~Q(pk=zoo.pk)
    world = Zoo.objects.aggregate(ahead=Count("pk", filter=ahead), zoos=Count("pk"))
    return WorldRank(world["ahead"] + 1, world["zoos"])


def _best_first(zoos: QuerySet[Zoo], by: Measure) -> QuerySet[Zoo, tuple[int, float]]:
    return zoos.order_by(f"-{by}", "pk").values_list("pk", by.value)


def _ranked(rows: Iterable[tuple[int, float]]) -> Iterator[Score]:
    rank, last = 0, None
    for number, (zoo_id, value) in enumerate(rows, start=1):
        if value != last:
            rank, last = number, value
        yield Score(rank, zoo_id, value)
