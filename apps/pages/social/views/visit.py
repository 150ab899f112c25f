from typing import Any

from django.http import HttpRequest

from apps.equipment.rules.avatars import avatar_sprite
from apps.neighbours import queries
from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.drawing.picture import picture
from apps.pages.drawing.seasons import light_of
from apps.pages.social.presenters.friends import contact
from apps.pages.social.presenters.guestbook import glimpse
from apps.pages.social.presenters.herds import herds_of
from apps.pages.social.presenters.players import keeper_of
from apps.pages.social.presenters.profile import profile
from apps.social.queries.friends import relation_to
from apps.social.queries.visits import may_visit
from apps.trade.queries.ads import open_ads
from apps.zoo.models import Zoo
from apps.zoo.queries import km_between, sees


@screen("social/visit/visit.html")
def visit(request: HttpRequest, player: PageContext, site_id: int) -> dict[str, Any]:
    """A stranger in the fog has only a profile. A friend there has grounds, but still no place."""
    zoo, content = player.zoo, player.content
    host = queries.zoo_at(zoo, content, site_id)
    shown: dict[str, Any] = {
        "site": host.site,
        "own": host == zoo,
        "keeper": keeper_of(content, host),
        "strategy": queries.strategy_of(host, content),
        "level": host.research_level,
        "attractiveness": host.attractiveness,
        "reproduction": host.reproduction_score,
        "admitted": host.admitted_total,
    }
    if host.owner_id:
        shown["contact"] = contact(player, host, relation_to(zoo.pk, host.pk))
        shown |= profile(player, host)
    if may_visit(zoo, content, host):
        shown |= _grounds(player, host)
    if sees(zoo, content, host.site):
        shown |= {
            "km": km_between(zoo, host.site),
            "weather": player.sky.weather_at(host.site.spot),
        }
    return shown


def _grounds(player: PageContext, host: Zoo) -> dict[str, Any]:
    content, grounds = player.content, queries.grounds_of(host)
    avatar = avatar_sprite(content, host.avatar) if host.owner_id else ""
    return {
        "picture": picture(grounds, content, light=light_of(player.sky), avatar=avatar),
        "guestbook": host.owner_id and glimpse(player, host),
        "on_holiday": host.on_holiday,
        "herds": herds_of(content, grounds, None if host == player.zoo else player.estate),
        "lots": sum(animal.listed for animal in grounds.animals),
        "has_ads": open_ads(player.tick).filter(zoo=host).exists(),
    }
