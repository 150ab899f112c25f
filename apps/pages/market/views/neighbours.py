"""Other zoos: visits and the leaderboard."""

from collections import Counter
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.avatars import avatar_sprite
from apps.neighbours import queries
from apps.neighbours.queries import Measure
from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.drawing import art
from apps.pages.drawing.picture import picture
from apps.pages.drawing.seasons import light_of
from apps.zoo.models import Zoo
from apps.zoo.queries import km_between
from apps.zoo.rules.content import Species

ZOOS_A_PAGE = 25


@screen("market/visit.html")
def visit(request: HttpRequest, player: PageContext, site_id: int) -> dict[str, Any]:
    content, host = player.content, queries.neighbour_at(player.zoo, player.content, site_id)
    grounds, strategy = queries.grounds_of(host), queries.strategy_of(host, content)
    herds = Counter(animal.species for animal in grounds.placed)
    return {
        "site": host.site,
        "own": host == player.zoo,
        "km": km_between(player.zoo, host.site),
        "attractiveness": host.attractiveness,
        "reproduction": host.reproduction_score,
        "on_holiday": host.on_holiday,
        "strategy": strategy,
        "player": host.owner,
        "keeper": _keeper(content, host),
        "picture": picture(
            grounds,
            content,
            light=light_of(player.sky),
            avatar="" if strategy else avatar_sprite(content, host.avatar),
        ),
        "weather": player.sky.weather_at(host.site.spot),
        "herds": [
            (content.get(Species, key), art.species_portrait(content, key), count)
            for key, count in herds.most_common()
        ],
        "lots": sum(animal.listed for animal in grounds.animals),
    }


@screen("market/leaderboard.html")
def leaderboard(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    measures: dict[str, str] = {
        Measure.ATTRACTIVENESS: _("Attractiveness"),
        Measure.REPRODUCTION: _("Reproduction score"),
        Measure.VISITORS: _("Visitors admitted"),
    }
    by = asked if (asked := request.GET.get("by", "")) in measures else Measure.ATTRACTIVENESS
    board = queries.leaderboard(player.zoo, player.content, by)
    page = Paginator(board.places, ZOOS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "measures": measures,
        "by": by,
        "measure": measures[by],
        "decimals": int(by == Measure.ATTRACTIVENESS),
        "board": board,
        "mine": next(place for place in board.places if place.zoo == player.zoo),
        "page": page,
        "rows": [
            (
                place,
                queries.strategy_of(place.zoo, player.content),
                _keeper(player.content, place.zoo),
            )
            for place in page
        ],
    }


def _keeper(content: Catalogue, zoo: Zoo) -> art.Portrait:
    strategy = queries.strategy_of(zoo, content)
    sprite = strategy.sprite if strategy else avatar_sprite(content, zoo.avatar)
    return art.portrait(content, sprite, art.FACING_US)
