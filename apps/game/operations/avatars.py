from apps.game.rules.avatars import plan_avatar
from apps.sprites.rules.avatars import Avatar
from apps.zoo.models import Zoo
from apps.zoo.operations.store import acting


def choose_avatar(zoo_id: int, avatar: str) -> Avatar:
    with acting(zoo_id) as (_, edit):
        chosen = plan_avatar(edit.content, avatar)
        Zoo.objects.filter(pk=zoo_id).update(avatar=chosen.key)
    return chosen
