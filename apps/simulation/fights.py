"""How much thought fights take, and what losing pays. It plays the rules, with no database."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, cycle, islice
from random import Random
from statistics import fmean

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.equipment.rules import items
from apps.equipment.rules.content import Armour, Consumable, Rarity, Slot, Thing, Weapon
from apps.expeditions.rules import autopilot, careful, odds, zones
from apps.expeditions.rules.battle import MoveKind, Outcome
from apps.expeditions.rules.content import Difficulty, Enemy, ZoneKind
from apps.expeditions.rules.fighters import ranger_fighter
from apps.expeditions.rules.rounds import play_round
from apps.world.rules.geometry import Spot

# For each difficulty and way of fighting. A share of wins is then good to about three points.
EXPEDITIONS = 96
# Of each consumable that the ranger can afford.
SUPPLIES = 2


@dataclass(frozen=True)
class Fights:
    """Shares of whole expeditions won at the advised level, beyond the easiest difficulty.

    `losing_pay` is the most that a point of stamina pays when losing in any harder zone, over what
    it pays when winning in one's own. `retreating_pay` is the same for a ranger who goes home with
    the money just before the fight that would beat them, which no player can foresee.
    """

    auto_wins: float
    careful_wins: float
    losing_pay: float
    retreating_pay: float


@dataclass(frozen=True)
class Outing:
    """What the fights that were won brought. `loot` is their average, at a vendor's price."""

    cleared: bool
    money: float
    loot: float


def measure_fights(content: Catalogue, seed: int, runs: int = EXPEDITIONS) -> Fights:
    ladder = sorted(content.offered(Difficulty), key=lambda each: each.rank)
    hard = ladder[1:] or ladder
    auto = [each for own in hard for each in outings(content, own, own, seed, runs, False)]
    at_home = {own: list(outings(content, own, own, seed, runs, True)) for own in ladder}
    losing, retreating = [0.0], [0.0]
    for own, harder in combinations(ladder, 2):
        won = [each.money + each.loot for each in at_home[own] if each.cleared]
        lost = [o for o in outings(content, own, harder, seed, runs // 2, True) if not o.cleared]
        if any(won) and lost:
            par = fmean(won) / own.stamina * harder.stamina
            losing.append(fmean(each.loot for each in lost) / par)
            retreating.append(fmean(each.money + each.loot for each in lost) / par)
    return Fights(
        auto_wins=fmean(each.cleared for each in auto),
        careful_wins=fmean(each.cleared for own in hard for each in at_home[own]),
        losing_pay=max(losing),
        retreating_pay=max(retreating),
    )


def outings(
    content: Catalogue, own: Difficulty, visited: Difficulty, seed: int, runs: int, with_care: bool
) -> Iterator[Outing]:
    """Through each kind of zone in turn, by rangers of the level advised for `own`."""
    for run, kind in enumerate(islice(cycle(content.offered(ZoneKind)), runs)):
        area = zones.Area(0, "", kind, visited, Spot(0, 0))
        yield _explore(content, own, area, f"fights {seed} {own.key} {run}", with_care)


def usual_gear(content: Catalogue, own: Difficulty, rng: Random) -> list[items.ItemState]:
    """In each slot, the better of two things from vendors, of the two best rarities in reach."""
    wares = [each for each in _within_reach(content, own) if not isinstance(each, Consumable)]
    worn = []
    for slot in Slot:
        fitting = [b for b in wares if slot == (Slot.WEAPON if isinstance(b, Weapon) else b.slot)]
        recent = [base for base in fitting if _grade(content, base) >= own.rank - 1] or fitting
        if recent:
            found = [items.generate(content, base, rng) for base in rng.choices(recent, k=2)]
            worn.append(max(found, key=lambda item: sum(item.stats.values())))
    return worn


def _within_reach(content: Catalogue, own: Difficulty) -> list[Weapon | Armour | Consumable]:
    """A ranger shops one rarity higher for each difficulty that they have grown into."""
    pools = (line for kind in content.offered(ZoneKind) for line in kind.shop_pool)
    things = (line.resolve(content) for line in dict.fromkeys(pools))
    return [thing for thing in things if not thing.retired and _grade(content, thing) <= own.rank]


def _grade(content: Catalogue, thing: Thing) -> int:
    """1 for the commonest."""
    order = content.get(Rarity, thing.rarity).order
    return sum(each.order <= order for each in content.table(Rarity).values())


def _explore(
    content: Catalogue, own: Difficulty, area: zones.Area, seed: str, with_care: bool
) -> Outing:
    worn = usual_gear(content, own, seeded(seed, "gear"))
    supplies = Counter(
        {each.key: SUPPLIES for each in _within_reach(content, own) if isinstance(each, Consumable)}
    )
    hero, money, loot = ranger_fighter(content, own.advised_level, worn), 0.0, 0.0
    for fight in range(1, area.difficulty.fights + 1):
        battle = zones.stage_fight(content, area, seed, fight, hero)
        while with_care and not battle.outcome:
            move = careful.next_move(content, battle, supplies)
            supplies[move.key] -= move.act == MoveKind.ITEM
            play_round(content, battle, move)
        autopilot.resolve(content, battle)
        if battle.outcome != Outcome.WON:
            return Outing(False, money, loot)
        for enemy in (content.get(Enemy, each.enemy) for each in battle.enemies if each.enemy):
            money += enemy.coins * area.difficulty.coin_factor
            loot += sum(drop.resale for drop in odds.expected_drops(content, enemy))
        fresh = ranger_fighter(content, own.advised_level, worn)
        hero = zones.after_a_breather(content, fresh, hero)
    return Outing(True, money + zones.prize_of(content, area.difficulty), loot)
