"""The elephant graveyard: whoever has explored far enough may notice its bones."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.game.rules.messages import GameEvent, GameReason, GameRefusal
from apps.world.rules.content import MapTuning
from apps.world.rules.messages import WorldRefusal
from apps.zoo.rules import purse
from apps.zoo.rules.state import Estate


def can_be_noticed(content: Catalogue, map_level: int) -> bool:
    return map_level >= content.one(MapTuning).graveyard_level


@dataclass(frozen=True)
class Discovery:
    coins: int
    points: int

    def apply(self, estate: Estate) -> "Discovery":
        estate.zoo.found_graveyard = True
        purse.receive(estate, self.coins, GameReason.DISCOVERY)
        purse.change_research(estate, self.points, GameReason.DISCOVERY)
        estate.record(GameEvent.GRAVEYARD_FOUND, coins=self.coins, points=self.points)
        return self


def plan_discovery(estate: Estate, content: Catalogue) -> Discovery:
    if not can_be_noticed(content, estate.zoo.map_level):
        raise Refusal(WorldRefusal.ZONE_NOT_EXPLORED)
    if estate.zoo.found_graveyard:
        raise Refusal(GameRefusal.ALREADY_DISCOVERED)
    tuning = content.one(MapTuning)
    return Discovery(tuning.graveyard_coins, tuning.graveyard_points)
