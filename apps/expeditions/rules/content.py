"""Skills, enemies and zones, as published."""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Spec, Tuning
from apps.core.rules.text import Text, gettext_noop
from apps.equipment.rules.content import Pointer, Statted

MOST_ENEMIES = 3


@dataclass(frozen=True, kw_only=True)
class Skill(Spec):
    table = "skills"

    name: Text
    description: Text
    ranger_level: int | None
    weapon_type: str | None
    cost: int
    power: float
    magical: bool
    hits_all: bool
    healing: float
    element: str | None
    status: str | None
    status_chance: int


@dataclass(frozen=True)
class Drop(Pointer):
    chance: float


@dataclass(frozen=True, kw_only=True)
class Enemy(Spec, Statted):
    table = "enemies"

    name: Text
    description: Text
    sprite: str
    magical: bool
    element: str | None
    weakness: str | None
    skill: str | None
    experience: int
    coins: int
    drop_table: tuple[Drop, ...]

    def faults(self) -> Iterator[tuple[str, str]]:
        for stat, value in self.stats.items():
            if value < 1:
                yield stat, gettext_noop("An enemy needs at least 1.")


@dataclass(frozen=True, kw_only=True)
class Difficulty(Spec):
    table = "difficulties"

    name: Text
    rank: int
    weight: int
    advised_level: int
    stamina: int
    fights: int
    most_enemies: int
    strength: float
    experience_factor: float
    coin_factor: float


@dataclass(frozen=True, kw_only=True)
class HardZone(Spec):
    """What zones add to their fights from `from_rank`, until a higher row takes over."""

    table = "hard_zones"

    from_rank: int
    heavy_chance: float
    heavy_power: float
    stagger: str
    prize: int


@dataclass(frozen=True)
class ZoneBiome:
    biome: str


@dataclass(frozen=True)
class Encounter:
    enemy: str
    weight: int
    from_rank: int


@dataclass(frozen=True)
class Rescue:
    species: str
    chance: float
    from_rank: int


@dataclass(frozen=True, kw_only=True)
class ZoneKind(Spec):
    table = "zones"

    name: Text
    description: Text
    sprite: str
    vendor_sprite: str
    biomes: tuple[ZoneBiome, ...]
    enemies: tuple[Encounter, ...]
    boss: str | None
    boss_from_rank: int
    rescues: tuple[Rescue, ...]
    shop_pool: tuple[Pointer, ...]


@dataclass(frozen=True, kw_only=True)
class BattleTuning(Tuning):
    table = "battle_tuning"

    damage_scale: float
    damage_spread: float
    critical_chance: float
    critical_per_finesse: float
    critical_factor: float
    dodge_chance: float
    weakness_factor: float
    own_element_factor: float
    most_resistance: int
    guard_factor: float
    guard_energy: float
    flee_chance: float
    enemy_skill_chance: float
    most_rounds: int
    auto_heal_below: float
    breather: float
    rest_ticks: int
    home_biome_odds: float
