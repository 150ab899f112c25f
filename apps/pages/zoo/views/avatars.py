from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.equipment.operations import choose_avatar
from apps.equipment.rules.avatars import avatar_sprite
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.drawing import art
from apps.pages.forms import KeyForm
from apps.sprites.rules.avatars import Avatar


@screen("zoo/avatars.html")
def avatars(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    content, worn = player.content, avatar_sprite(player.content, player.zoo.avatar)
    return {
        "choose": player.action(reverse("choose_avatar")),
        "avatars": [
            (each, art.portrait(content, each.sprite, art.FACING_US), each.sprite == worn)
            for each in content.offered(Avatar)
        ],
    }


@action(KeyForm)
def choose(zoo_id: int, key: str) -> Done:
    choose_avatar(zoo_id, key)
    return Done(_("That suits you!"))
