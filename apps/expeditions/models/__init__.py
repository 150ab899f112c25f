from apps.expeditions.models.enemies import BattleTuning, Enemy, Skill
from apps.expeditions.models.state import Expedition, Zone
from apps.expeditions.models.zones import Difficulty, HardZone, ZoneKind

__all__ = [
    "BattleTuning",
    "Difficulty",
    "Enemy",
    "Expedition",
    "HardZone",
    "Skill",
    "Zone",
    "ZoneKind",
]
