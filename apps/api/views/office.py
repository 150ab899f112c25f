from typing import Any

from apps.api.endpoints import Action, Reading
from apps.api.scene import Scene
from apps.api.serializers import advice, office
from apps.cities.queries import next_sky
from apps.game.handbook import topics
from apps.game.operations.absences import put_absence_away
from apps.game.queries.absences import absence_to_tell
from apps.game.queries.advice import case_of, catchment_of, setting_of
from apps.game.queries.trends import periods_of
from apps.game.rules.advice.upgrades import weigh_upgrade


class ReadAbsence(Reading):
    """What happened while you were away. Dangers are on the animals of `zoo/`."""

    gives = office.Homecoming

    def read(self, scene: Scene) -> Any:
        return {"absence": absence_to_tell(scene.zoo.pk, scene.world.tick)}


class PutAbsenceAway(Action):
    """Say that you have read what happened while you were away."""

    operation = put_absence_away


class ReadTrends(Reading):
    """Your income, visitors and scores by period, oldest first."""

    asks = office.Span
    gives = office.Period
    many = True

    def read(self, scene: Scene) -> Any:
        return periods_of(scene.estate.zoo, scene.world.tick, self.asked["span"])


class ReadAdvice(Reading):
    """What limits your zoo now, each with its remedy and what that would earn."""

    gives = advice.Consultation

    def read(self, scene: Scene) -> Any:
        return case_of(scene.zoo, scene.estate, next_sky(scene.content, scene.world))


class WeighUpgrade(Reading):
    """Your zoo's game day before and after an upgrade, whether or not you can pay for it."""

    gives = advice.UpgradeProspect

    def read(self, scene: Scene) -> Any:
        catchment = catchment_of(scene.zoo, next_sky(scene.content, scene.world))
        setting = setting_of(scene.zoo, catchment)
        return weigh_upgrade(scene.estate, scene.content, setting, self.kwargs["building_id"])


class ReadHelp(Reading):
    """The rules in a few sentences, with the numbers that are live."""

    gives = advice.HelpTopic
    many = True

    def read(self, scene: Scene) -> Any:
        return topics(scene.content)
