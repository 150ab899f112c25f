from typing import Any

from django.core.paginator import Paginator

from apps.actions.context import PlayerContext
from apps.api.endpoints import Reading
from apps.api.pagination import Numbered
from apps.api.serializers.leaderboards import LeaderboardPage, RankingPage
from apps.neighbours import leaderboards
from apps.neighbours.leaderboards import Measure, Score
from apps.zoo.models import Zoo


class PagedLeaderboard(Reading):
    asks = RankingPage
    gives = LeaderboardPage

    def scores(self, zoo: Zoo, by: Measure) -> list[Score]:
        raise NotImplementedError

    def read(self, player: PlayerContext) -> dict[str, Any]:
        zoo, by = player.zoo, Measure(self.asked["by"])
        page = Paginator(self.scores(zoo, by), Numbered.page_size).get_page(self.asked["page"])
        return {
            "places": leaderboards.places_of(zoo, player.content, page),
            "page": page.number,
            "pages": page.paginator.num_pages,
            "world": leaderboards.world_rank(zoo, by),
        }


class ReadFriendsLeaderboard(PagedLeaderboard):
    """You and your friends, best first."""

    def scores(self, zoo: Zoo, by: Measure) -> list[Score]:
        return leaderboards.scores_of_friends(zoo, by)


class ReadWorldLeaderboard(PagedLeaderboard):
    """The world's best 1,000 zoos, and your own rank wherever it is."""

    def scores(self, zoo: Zoo, by: Measure) -> list[Score]:
        return leaderboards.scores_of_the_world(zoo, by)
