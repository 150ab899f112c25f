"""Who runs a zoo on the map."""

from django.utils.translation import gettext as _

from apps.bots.rules.content import Strategy
from apps.game.rules.avatars import avatar_sprite
from apps.game.wording import local
from apps.pages.presenters import art
from apps.pages.presenters.world.atlas import Atlas
from apps.world.models import Site
from apps.world.rules.terrain import climate_at


def strategy_of(atlas: Atlas, site: Site) -> Strategy | None:
    """None for a player's zoo."""
    bot = getattr(site.zoo, "bot", None)
    return atlas.content.get(Strategy, bot.strategy) if bot else None


def keeper_of(atlas: Atlas, site: Site) -> art.Portrait:
    strategy = strategy_of(atlas, site)
    sprite = strategy.sprite if strategy else avatar_sprite(atlas.content, site.zoo.avatar)
    return art.portrait(atlas.content, sprite, art.FACING_US)


def bot_type(atlas: Atlas, site: Site) -> str:
    """Such as "Polar zoo": a bot favours the species of its own ground."""
    climate = local(climate_at(atlas.content, atlas.play.seed, site.spot).name)
    return _("{climate} zoo").format(climate=climate.lower()).capitalize()
