"""What a zoo's page adds about its player, whether or not the grounds can be seen."""

from typing import Any

from django.urls import reverse

from apps.pages.context import PageContext
from apps.pages.social.presenters.club_joining import club_on_profile
from apps.prestige.rules.ranks import rank_at
from apps.zoo.models import Zoo


def profile(player: PageContext, host: Zoo) -> dict[str, Any]:
    """For `badges.html`, `actions.html` and `sections.html`, in `templates/social/visit/`.

    The host is a player who is not blocked, and may be the reader.
    """
    return {
        "player": host.owner,
        "host_rank": rank_at(player.content, host.prestige),
        "block_them": player.action(reverse("block_player", args=[host.site_id])),
        **club_on_profile(player, host),
    }
