"""The figure that stands for a player: at the zoo's gate, on the map and in battle."""

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal, RefusalCode
from apps.core.rules.text import gettext_noop
from apps.equipment.rules.content import RangerTuning
from apps.sprites.rules.avatars import Avatar


class AvatarRefusal(RefusalCode):
    UNKNOWN_AVATAR = gettext_noop("There is no such avatar.")


def plan_avatar(content: Catalogue, key: str) -> Avatar:
    avatar = content.table(Avatar).get(key)
    if avatar is None or avatar.retired:
        raise Refusal(AvatarRefusal.UNKNOWN_AVATAR)
    return avatar


def avatar_sprite(content: Catalogue, key: str) -> str:
    """The ranger's own, for a player who has not chosen."""
    return (content.table(Avatar).get(key) or content.one(RangerTuning)).sprite
