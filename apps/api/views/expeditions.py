from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers.expeditions import BattleOrder, Expedition, LastExpedition, Zone
from apps.core.rules.refusals import Refusal, why_not
from apps.equipment.queries import kit_of
from apps.expeditions import operations
from apps.expeditions.queries import areas_in_view, last_journey
from apps.expeditions.rules.battle import BattleMove
from apps.expeditions.rules.journey import Journey, plan_departure
from apps.expeditions.rules.zones import Area


class ListZones(Reading):
    """The zones in view: the easiest, then the nearest, first."""

    gives = Zone
    many = True

    def read(self, player: PlayerContext) -> list[dict[str, Any]]:
        kit, (last, _) = kit_of(player.zoo.pk), last_journey(player.zoo.pk, player.content)

        def refusal(area: Area) -> Refusal | None:
            return why_not(plan_departure, player.estate, player.content, kit, last, area)

        return [
            {"area": area, "distance_km": km, "refusal": refusal(area)}
            for area, km in areas_in_view(player.zoo, player.content)
        ]


class ReadExpedition(Reading):
    """The present or last expedition; null before the first."""

    gives = LastExpedition

    def read(self, player: PlayerContext) -> dict[str, Journey | None]:
        journey, _ = last_journey(player.zoo.pk, player.content)
        return {"expedition": journey}


class SetOut(Action):
    """Spend stamina, and start the zone's first fight."""

    operation = operations.set_out
    gives = Expedition


class GiveOrder(Action):
    """Play one round."""

    takes = BattleOrder
    gives = Expedition

    @staticmethod
    def operation(zoo_id: int, **move: Any) -> Journey:
        return operations.make_move(zoo_id, BattleMove(**move))


class AutoResolve(Action):
    """Play the rest of this fight, never guarding and using no consumable.

    It often loses hard fights: see `auto_resolve_wins`.
    """

    operation = operations.auto_resolve
    gives = Expedition


class PressOn(Action):
    """After a victory, start the next fight."""

    operation = operations.press_on
    gives = Expedition


class GoHome(Action):
    """After a victory, end the expedition."""

    operation = operations.go_home
    gives = Expedition
