"""How a player is shown in a list."""

from dataclasses import dataclass

from django.urls import reverse

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.avatars import avatar_sprite
from apps.neighbours.queries import strategy_of
from apps.pages.drawing import art
from apps.zoo.models import Zoo


@dataclass(frozen=True)
class PlayerCard:
    """For `social/parts/player.html`."""

    site_id: int
    name: str
    zoo_name: str
    url: str
    portrait: art.Portrait


def player_card(content: Catalogue, zoo: Zoo) -> PlayerCard:
    """Select the zoo with its `owner` and `site`."""
    url = reverse("visit", args=[zoo.site_id])
    return PlayerCard(zoo.site_id, str(zoo.owner), zoo.site.name, url, keeper_of(content, zoo))


def keeper_of(content: Catalogue, zoo: Zoo) -> art.Portrait:
    strategy = None if zoo.owner_id else strategy_of(zoo, content)
    sprite = strategy.sprite if strategy else avatar_sprite(content, zoo.avatar)
    return art.portrait(content, sprite, art.FACING_US)
