from typing import Any

from django.http import HttpRequest

from apps.equipment.rules.avatars import avatar_sprite
from apps.neighbours import queries
from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.drawing.picture import picture
from apps.pages.drawing.seasons import light_of
from apps.pages.social.presenters.profile import profile


@screen("social/visit/visit.html")
def visit(request: HttpRequest, player: PageContext, site_id: int) -> dict[str, Any]:
    content, host = player.content, queries.neighbour_at(player.zoo, player.content, site_id)
    return {
        "site": host.site,
        "own": host == player.zoo,
        "picture": picture(
            queries.grounds_of(host),
            content,
            light=light_of(player.sky),
            avatar=avatar_sprite(content, host.avatar) if host.owner_id else "",
        ),
        "weather": player.sky.weather_at(host.site.spot),
        **(profile(player, host) if host.owner_id else {}),
    }
