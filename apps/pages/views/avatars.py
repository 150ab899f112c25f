from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.game.operations.avatars import choose_avatar
from apps.game.rules.avatars import avatar_sprite
from apps.pages.decorators import Done, action, screen
from apps.pages.forms.actions import KeyForm
from apps.pages.presenters import art
from apps.pages.presenters.play import Play
from apps.sprites.rules.avatars import Avatar


@screen("avatars.html")
def avatars(request: HttpRequest, play: Play) -> dict[str, Any]:
    content, worn = play.content, avatar_sprite(play.content, play.zoo.avatar)
    return {
        "choose": play.action(reverse("choose_avatar")),
        "avatars": [
            (each, art.portrait(content, each.sprite, art.FACING_US), each.sprite == worn)
            for each in content.offered(Avatar)
        ],
    }


@action(KeyForm)
def choose(zoo_id: int, key: str) -> Done:
    choose_avatar(zoo_id, key)
    return Done(_("That suits you!"))
