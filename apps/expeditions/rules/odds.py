"""What an enemy is worth and how hard a zone is, for designers."""

from dataclasses import dataclass
from random import Random

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.equipment.rules import items
from apps.equipment.rules.content import Armour, Slot, Thing, Weapon
from apps.expeditions.rules import autopilot, zones
from apps.expeditions.rules.battle import Outcome
from apps.expeditions.rules.content import Enemy
from apps.expeditions.rules.fighters import ranger_fighter


@dataclass(frozen=True)
class ExpectedDrop:
    """For one enemy beaten: how many, what they cost in a shop, and what a vendor pays."""

    thing: Thing
    count: float
    value: float
    resale: float


def expected_drops(content: Catalogue, enemy: Enemy) -> list[ExpectedDrop]:
    lines = ((drop.resolve(content), drop.chance / 100) for drop in enemy.drop_table)
    return [
        ExpectedDrop(
            thing, odds, odds * thing.value, odds * items.resale_price(content, thing.value)
        )
        for thing, odds in lines
        if not thing.retired
    ]


def win_rate(
    content: Catalogue, area: zones.Area, level: int, rarity: str | None, runs: int
) -> float:
    """Whole expeditions on auto-resolve, by a ranger in random gear of one rarity, or in none."""
    wins = 0
    for run in range(runs):
        worn = _random_gear(content, rarity, seeded("gear", run))
        hero = ranger_fighter(content, level, worn)
        for fight in range(1, area.difficulty.fights + 1):
            battle = zones.stage_fight(content, area, f"odds {run}", fight, hero)
            autopilot.resolve(content, battle)
            if battle.outcome != Outcome.WON:
                break
            hero = zones.after_a_breather(content, ranger_fighter(content, level, worn), hero)
        else:
            wins += 1
    return wins / runs


def _random_gear(content: Catalogue, rarity: str | None, rng: Random) -> list[items.ItemState]:
    armours = content.offered(Armour)
    by_slot: list[list[Weapon] | list[Armour]] = [
        content.offered(Weapon),
        *([each for each in armours if each.slot == slot] for slot in Slot),
    ]
    choices = ([base for base in bases if base.rarity == rarity] for bases in by_slot)
    return [items.generate(content, rng.choice(bases), rng) for bases in choices if bases]
