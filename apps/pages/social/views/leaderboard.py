from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.neighbours import queries
from apps.neighbours.queries import Measure
from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.social.presenters.players import keeper_of

ZOOS_A_PAGE = 25


@screen("social/leaderboard.html")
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
                keeper_of(player.content, place.zoo),
            )
            for place in page
        ],
    }
