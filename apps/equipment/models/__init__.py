from apps.equipment.models.affixes import Affix
from apps.equipment.models.state import Item, Ranger, Supply
from apps.equipment.models.things import Armour, Consumable, Weapon
from apps.equipment.models.tuning import EquipmentTuning, RangerTuning
from apps.equipment.models.vocabulary import Element, Rarity, Status, WeaponType

__all__ = [
    "Affix",
    "Armour",
    "Consumable",
    "Element",
    "EquipmentTuning",
    "Item",
    "Ranger",
    "RangerTuning",
    "Rarity",
    "Status",
    "Supply",
    "Weapon",
    "WeaponType",
]
