from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers.prestige import Donation, Prestige, Study
from apps.prestige import operations
from apps.prestige.queries import giving_of
from apps.prestige.rules import giving, ranks
from apps.prestige.rules.content import PrestigeTuning


class ReadPrestige(Reading):
    """Your prestige and your rank, and the prices of your next gifts."""

    gives = Prestige

    def read(self, player: PlayerContext) -> dict[str, Any]:
        content, prestige = player.content, player.zoo.prestige
        given = giving_of(player.zoo.pk, content, player.tick)
        return {
            "prestige": prestige,
            "rank": ranks.rank_at(content, prestige),
            "ranks": ranks.ladder(content),
            "next_donation": giving.next_donation(content, given),
            "next_study": giving.next_study(content, given),
            "week_ends_at_tick": content.one(PrestigeTuning).end_of_week(player.tick),
        }


class Donate(Action):
    """Give money for prestige. Each donation of a week costs more."""

    operation = operations.donate
    gives = Donation


class PublishStudy(Action):
    """Spend research points for prestige. Each study of a week costs more."""

    operation = operations.publish_study
    gives = Study
