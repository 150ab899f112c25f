from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers.ranger import Encyclopaedia, Ranger
from apps.equipment import operations
from apps.equipment.queries import kit_of
from apps.equipment.rules.content import Armour, Consumable, Weapon
from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules.content import Enemy
from apps.stats.queries.counts import species_ever_kept
from apps.zoo.rules.content import Species


class ReadRanger(Reading):
    """The ranger's level, stats and stamina, and what they wear and carry."""

    gives = Ranger

    def read(self, player: PlayerContext) -> Kit:
        return kit_of(player.zoo.pk)


class EquipItem(Action):
    """Wear an item, in place of what is in its slot. It counts from the next fight."""

    operation = operations.equip


class UnequipItem(Action):
    """Put a worn item back in the bag."""

    operation = operations.unequip


class ReadEncyclopaedia(Reading):
    """The species that the zoo has kept, and the things and enemies that its ranger has met."""

    gives = Encyclopaedia

    def read(self, player: PlayerContext) -> dict[str, list[Any]]:
        kept = species_ever_kept(player.zoo.pk)
        met = {**kit_of(player.zoo.pk).ranger.met, Species.table: kept}
        return {
            spec.table: [player.content.get(spec, key) for key in sorted(met.get(spec.table, ()))]
            for spec in (Species, Weapon, Armour, Consumable, Enemy)
        }
