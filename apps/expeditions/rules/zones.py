"""Zones: what kind stands on a site, how hard it is, and who waits there."""

import math
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.randomness import draw, seeded
from apps.equipment.rules.content import Stat
from apps.expeditions.rules import battle
from apps.expeditions.rules.content import (
    BattleTuning,
    Difficulty,
    Encounter,
    Enemy,
    HardZone,
    ZoneBiome,
    ZoneKind,
)
from apps.expeditions.rules.fighters import Fighter, enemy_fighter
from apps.expeditions.rules.rounds import begin
from apps.world.rules.content import SiteDensity, SiteKind
from apps.world.rules.geometry import Spot
from apps.world.rules.sites import REGION_KM
from apps.world.rules.terrain import terrain_at


@dataclass(frozen=True, slots=True)
class Area:
    """A zone, with its content."""

    site_id: int
    name: str
    kind: ZoneKind
    difficulty: Difficulty
    spot: Spot


def draw_zone(
    content: Catalogue, world_seed: int, secret: str, spot: Spot
) -> tuple[ZoneKind, Difficulty]:
    """Zones alternate like a chessboard, half at the easiest: every newcomer sees one of those."""
    rng = seeded(secret, "zone", int(spot.x), int(spot.y))
    home = ZoneBiome(terrain_at(content, world_seed, spot).biome.key)
    odds = content.one(BattleTuning).home_biome_odds
    [kind] = draw(rng, content.offered(ZoneKind), 1, lambda k: odds if home in k.biomes else 1)
    step = REGION_KM / content.get(SiteDensity, SiteKind.ZONE).per_side
    easiest = min(content.offered(Difficulty), key=lambda difficulty: difficulty.rank)
    if (math.floor(spot.x / step) + math.floor(spot.y / step)) % 2 == 0:
        return kind, easiest
    drawn = draw(rng, content.offered(Difficulty), 1, lambda difficulty: difficulty.weight)
    return kind, drawn[0] if drawn else easiest


def encounters(content: Catalogue, kind: ZoneKind, rank: int) -> list[Encounter]:
    """Retired enemies only stay where no other is left, as after a rollback."""
    possible = [each for each in kind.enemies if each.weight and each.from_rank <= rank]
    return [each for each in possible if not content.get(Enemy, each.enemy).retired] or possible


def boss_of(content: Catalogue, area: Area) -> Enemy | None:
    if area.kind.boss is None or area.difficulty.rank < area.kind.boss_from_rank:
        return None
    boss = content.get(Enemy, area.kind.boss)
    return None if boss.retired else boss


def hard_zone_of(content: Catalogue, difficulty: Difficulty) -> HardZone | None:
    begun = [each for each in content.offered(HardZone) if each.from_rank <= difficulty.rank]
    return max(begun, key=lambda each: each.from_rank, default=None)


def prize_of(content: Catalogue, difficulty: Difficulty) -> int:
    """For clearing a zone. It keeps a raid on a harder one from paying more than one's own."""
    return hard.prize if (hard := hard_zone_of(content, difficulty)) else 0


def stage_fight(
    content: Catalogue, area: Area, seed: str, fight: int, ranger: Fighter
) -> battle.Battle:
    """Fights count from 1. Bands grow as the ranger goes deeper, and a boss leads the last."""
    rng, difficulty = seeded(seed, fight, "enemies"), area.difficulty
    most = min(difficulty.most_enemies, fight)
    count = rng.randint(max(1, most - 1), most)
    pool = encounters(content, area.kind, difficulty.rank)
    picks = rng.choices(pool, [each.weight for each in pool], k=count)
    enemies = [content.get(Enemy, each.enemy) for each in picks]
    if fight >= difficulty.fights and (boss := boss_of(content, area)):
        enemies = [boss, *enemies[2:]]
    band = [enemy_fighter(enemy, difficulty) for enemy in enemies]
    return begin(content, f"{seed} {fight}", ranger, band, hard_zone_of(content, difficulty))


def after_a_breather(content: Catalogue, fresh: Fighter, tired: Fighter) -> Fighter:
    """`fresh` has the ranger's present level and gear, but keeps the wounds of `tired`."""
    regained = content.one(BattleTuning).breather
    fresh.health = min(fresh.health, tired.health + round_up(fresh.stats[Stat.HEALTH] * regained))
    fresh.energy = min(fresh.energy, tired.energy + round_up(fresh.stats[Stat.ENERGY] * regained))
    return fresh
