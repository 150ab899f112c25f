"""Who runs a zoo on the map."""

from django.utils.translation import gettext as _

from apps.bots.rules.content import Strategy
from apps.equipment.rules.avatars import avatar_sprite
from apps.pages.drawing import art
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.pages.world.queries import MapSite
from apps.wording.formats import local
from apps.world.rules.terrain import climate_at


def strategy_of(visible: VisibleMap, site: MapSite) -> Strategy | None:
    """None for a player's zoo."""
    key = site.zoo.strategy
    return visible.content.get(Strategy, key) if key else None


def keeper_of(visible: VisibleMap, site: MapSite) -> art.Portrait:
    strategy = strategy_of(visible, site)
    sprite = strategy.sprite if strategy else avatar_sprite(visible.content, site.zoo.avatar)
    return art.portrait(visible.content, sprite, art.FACING_US)


def bot_type(visible: VisibleMap, site: MapSite) -> str:
    """Such as "Polar zoo": a bot favours the species of its own ground."""
    climate = local(climate_at(visible.content, visible.player.seed, site.spot).name)
    return _("{climate} zoo").format(climate=climate.lower()).capitalize()
