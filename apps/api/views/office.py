from typing import Any

from apps.actions.context import PlayerContext
from apps.adviser.queries import case_of, catchment_of, surroundings_of
from apps.adviser.rules.upgrades import weigh_upgrade
from apps.api.endpoints import Action, Reading
from apps.api.serializers import advice, office
from apps.cities.queries import next_sky
from apps.handbook.topics import topics
from apps.stats.operations.absences import put_absence_away
from apps.stats.queries.absences import absence_to_tell
from apps.stats.queries.trends import periods_of


class ReadAbsence(Reading):
    """What happened while you were away. Dangers are on the animals of `zoo/`."""

    gives = office.Homecoming

    def read(self, player: PlayerContext) -> Any:
        return {"absence": absence_to_tell(player.zoo.pk, player.world.tick)}


class PutAbsenceAway(Action):
    """Say that you have read what happened while you were away."""

    operation = put_absence_away


class ReadTrends(Reading):
    """Your income, visitors and scores by period, oldest first."""

    asks = office.Span
    gives = office.Period
    many = True

    def read(self, player: PlayerContext) -> Any:
        return periods_of(player.estate.zoo, player.world.tick, self.asked["span"])


class ReadAdvice(Reading):
    """What limits your zoo now, each with its remedy and what that would earn."""

    gives = advice.Consultation

    def read(self, player: PlayerContext) -> Any:
        return case_of(player.zoo, player.estate, next_sky(player.content, player.world))


class WeighUpgrade(Reading):
    """Your zoo's game day before and after an upgrade, whether or not you can pay for it."""

    gives = advice.UpgradeProspect

    def read(self, player: PlayerContext) -> Any:
        catchment = catchment_of(player.zoo, next_sky(player.content, player.world))
        setting = surroundings_of(player.zoo, catchment)
        return weigh_upgrade(player.estate, player.content, setting, self.kwargs["building_id"])


class ReadHelp(Reading):
    """The rules in a few sentences, with the numbers that are live."""

    gives = advice.HelpTopic
    many = True

    def read(self, player: PlayerContext) -> Any:
        return topics(player.content)
