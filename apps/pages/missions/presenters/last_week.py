"""How the last programme ended, for a zoo that took part."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.conservation import queries
from apps.conservation.rules.programmes import winnings_of
from apps.conservation.wording import heading_of
from apps.pages.context import PageContext
from apps.pages.missions.presenters.rewards import Chip, decoration_chip
from apps.pages.zoo.selection import Selection, Tool
from apps.wording.formats import figure


@dataclass(frozen=True)
class LastWeek:
    """`prize_url` puts the decoration that it won in the player's hand."""

    name: str
    releases: int
    reached: int
    tiers: int
    gains: list[Chip]
    prize_url: str


def last_week(player: PageContext, week: int) -> LastWeek | None:
    entry = queries.entry_of(player.zoo.pk, week - 1)
    programme = queries.programme_of(week - 1) if entry.paid else None
    if programme is None:
        return None
    gains, prize_url = [], ""
    if won := winnings_of(programme, entry.points):
        gains.append(Chip("laurel", _("Prestige: +{points}").format(points=figure(won.prestige))))
        if won.decoration in player.estate.zoo.unlocked_decorations:
            gains.append(decoration_chip(player.content, won.decoration))
            prize_url = Selection(Tool.DECORATE, won.decoration).url
    name = heading_of(player.content, programme)[0]
    tiers = programme.reached, len(programme.shared)
    return LastWeek(name, entry.releases, *tiers, gains, prize_url)
