from typing import Any

from django.http import HttpRequest

from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.social.presenters.players import player_card
from apps.social.queries.ties import friends_of, players_known_to


@screen("social/friends.html")
def friends(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    zoos = players_known_to(player.zoo.pk).filter(pk__in=friends_of(player.zoo.pk))
    return {"friends": [player_card(player.content, zoo) for zoo in zoos]}
