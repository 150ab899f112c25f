from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue, S
from apps.core.rules.refusals import Refusal
from apps.social.rules.club_content import BadgeColours, Emblem
from apps.social.rules.club_messages import ClubRefusal


class Badge(NamedTuple):
    """By default, a plain grey shield."""

    outline: str = ""
    shield: str = "#8a8a8a"
    emblem: str = "#ffffff"


def badge_of(content: Catalogue, emblem: str, colours: str) -> Badge:
    """It does without a part that the release lacks."""
    drawn = content.table(Emblem).get(emblem)
    badge = Badge(drawn.outline if drawn else "")
    if paint := content.table(BadgeColours).get(colours):
        return badge._replace(shield=paint.shield, emblem=paint.emblem)
    return badge


def choices(content: Catalogue, part: type[S], worn: str = "") -> list[S]:
    """A club may keep a retired part that it wears."""
    return [row for row in content.table(part).values() if not row.retired or row.key == worn]


def require_choice(content: Catalogue, part: type[S], key: str, worn: str) -> str:
    if key not in {row.key for row in choices(content, part, worn)}:
        raise Refusal(ClubRefusal.BAD_BADGE)
    return key
