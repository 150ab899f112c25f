from dataclasses import dataclass

from apps.content.rules.catalogue import Spec
from apps.core.rules.text import Text


@dataclass(frozen=True, kw_only=True)
class Avatar(Spec):
    table = "avatars"

    name: Text
    sprite: str
