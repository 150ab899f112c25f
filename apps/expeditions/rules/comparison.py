"""What wearing an item would change, from the fighters that battles are fought with."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.items import ItemState
from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules import damage
from apps.expeditions.rules.fighters import Fighter, ranger_fighter


@dataclass(frozen=True)
class Comparison:
    """The ranger as they are, and with the item on. `stats` and `effects` are differences."""

    before: Fighter
    after: Fighter
    stats: dict[str, int]
    effects: dict[str, int]


def compare(content: Catalogue, kit: Kit, item: ItemState) -> Comparison:
    before, after = (
        ranger_fighter(content, kit.ranger.level, list(worn.values()))
        for worn in (kit.worn, kit.worn | {item.slot: item})
    )
    old, new = effects_in_force(content, before), effects_in_force(content, after)
    effects = {key: new.get(key, 0) - old.get(key, 0) for key in sorted(old | new)}
    return Comparison(
        before,
        after,
        {stat: after.stats[stat] - value for stat, value in before.stats.items()},
        {key: change for key, change in effects.items() if change},
    )


def effects_in_force(content: Catalogue, fighter: Fighter) -> dict[str, int]:
    """`fighter.effects`, each within its cap."""
    return {
        key: damage.in_force(content, key.partition("/")[0], total)
        for key, total in sorted(fighter.effects.items())
    }
