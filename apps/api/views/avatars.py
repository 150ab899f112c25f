from apps.api.endpoints import Action
from apps.api.serializers import avatars
from apps.api.views.catalogue import Table
from apps.equipment.operations import choose_avatar
from apps.sprites.rules.avatars import Avatar


class ListAvatars(Table):
    """Every published avatar. A retired one cannot be chosen."""

    spec = Avatar
    gives = avatars.Avatar


class ChooseAvatar(Action):
    """Choose the figure that stands for you. It costs nothing and changes no rule."""

    operation = choose_avatar
    takes = avatars.AvatarChoice
    gives = avatars.Avatar
