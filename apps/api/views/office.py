from typing import Any

from apps.api.endpoints import Action, Reading
from apps.api.scene import Scene
from apps.api.serializers import office
from apps.game.operations.absences import put_absence_away
from apps.game.queries.absences import absence_to_tell
from apps.game.queries.trends import periods_of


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
