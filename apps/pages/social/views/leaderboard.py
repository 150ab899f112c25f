from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.neighbours import leaderboards
from apps.neighbours.leaderboards import WORLD_PLACES, Measure, Score
from apps.neighbours.queries import strategy_of
from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.social.presenters.clubs import club_cards_by_zoo
from apps.pages.social.presenters.players import keeper_of

ZOOS_A_PAGE = 25


@screen("social/leaderboard.html")
def leaderboard(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    zoo, content = player.zoo, player.content
    groups = {"view": _("In view"), "friends": _("Friends"), "world": _("World")}
    measures: dict[str, str] = {
        Measure.ATTRACTIVENESS: _("Attractiveness"),
        Measure.REPRODUCTION: _("Reproduction score"),
        Measure.VISITORS: _("Visitors admitted"),
        Measure.PRESTIGE: _("Prestige"),
    }
    among, by = _chosen(request, "among", groups), Measure(_chosen(request, "by", measures))
    scores = _scores(player, among, by)
    page = Paginator(scores, ZOOS_A_PAGE).get_page(request.GET.get("page"))
    places = leaderboards.places_of(zoo, content, page)
    clubs = club_cards_by_zoo(content, [place.zoo for place in places if not place.fogged])
    return {
        "groups": groups,
        "among": among,
        "measures": measures,
        "by": by,
        "measure": measures[by],
        "decimals": int(by == Measure.ATTRACTIVENESS),
        "most": WORLD_PLACES,
        "mine": next((score for score in scores if score.zoo_id == zoo.pk), None),
        "world": leaderboards.world_rank(zoo, by),
        "page": page,
        "rows": [
            (
                place,
                strategy_of(place.zoo, content),
                keeper_of(content, place.zoo),
                clubs.get(place.zoo.pk),
            )
            for place in places
        ],
    }


def _chosen(request: HttpRequest, name: str, choices: dict[str, str]) -> str:
    """The first choice stands for a missing or unknown one."""
    asked = request.GET.get(name, "")
    return asked if asked in choices else next(iter(choices))


def _scores(player: PageContext, among: str, by: Measure) -> list[Score]:
    if among == "world":
        return leaderboards.scores_of_the_world(player.zoo, by)
    if among == "friends":
        return leaderboards.scores_of_friends(player.zoo, by)
    return leaderboards.scores_in_view(player.zoo, player.content, by)
