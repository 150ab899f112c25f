"""The form that names a club and makes its badge."""

from typing import Any

from django.http import HttpRequest

from apps.pages import typed_values
from apps.pages.context import Action, PageContext
from apps.social.models import Club
from apps.social.rules.badges import badge_of, choices
from apps.social.rules.club_content import BadgeColours, Emblem
from apps.social.rules.clubs import LONGEST_NAME
from apps.social.rules.content import SocialTuning


def club_form(
    request: HttpRequest, player: PageContext, club: Club, save: Action
) -> dict[str, Any]:
    content, typed = player.content, typed_values.kept(request)
    sent = typed.fields if typed and typed.is_for(save) else {}
    emblems = {row.key: row for row in choices(content, Emblem, club.emblem)}
    paints = {row.key: row for row in choices(content, BadgeColours, club.colours)}
    emblem = _chosen(list(emblems), sent.get("emblem") or club.emblem, player.zoo.serial)
    colours = _chosen(list(paints), sent.get("colours") or club.colours, player.zoo.site_id)
    return {
        "save": save,
        "draft": club,
        "longest_name": LONGEST_NAME,
        "longest_motto": content.one(SocialTuning).note_length,
        "preview": badge_of(content, emblem, colours),
        "emblems": [
            (row, badge_of(content, key, colours), key == emblem) for key, row in emblems.items()
        ],
        "paints": [
            (row, badge_of(content, emblem, key), key == colours) for key, row in paints.items()
        ],
    }


def _chosen(keys: list[str], wanted: str, number: int) -> str:
    """Founders are offered different badges, so that those who keep it do not all look alike."""
    return wanted if wanted in keys or not keys else keys[number % len(keys)]
