"""What a victory brings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.equipment.rules import items, ranger
from apps.equipment.rules.content import Armour, Consumable, ThingType, Weapon
from apps.equipment.rules.items import ItemState
from apps.expeditions.rules.battle import Battle
from apps.expeditions.rules.content import Enemy, Rescue
from apps.expeditions.rules.messages import ExpeditionEvent
from apps.expeditions.rules.zones import Area
from apps.genetics.rules import coats, heredity
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Source, Whereabouts, ZooState


@dataclass(slots=True)
class Loot:
    """`left_behind` counts the loot that did not fit, whose resale price is in `coins`.

    `full_stacks` holds the key of each consumable among it; the rest found the bag full.
    """

    experience: int = 0
    coins: int = 0
    levels: int = 0
    items: list[ItemState] = field(default_factory=list)
    consumables: list[str] = field(default_factory=list)
    left_behind: int = 0
    rescued: AnimalState | None = None
    full_stacks: list[str] = field(default_factory=list)
    # For clearing a hard zone, on top of `coins`.
    prize: int = 0


def drops_of(
    content: Catalogue, enemy: Enemy, rng: Random
) -> Iterator[Weapon | Armour | Consumable]:
    """Each line rolls on its own."""
    for drop in enemy.drop_table:
        if rng.random() * 100 < drop.chance and not (thing := drop.resolve(content)).retired:
            yield thing


def collect(
    estate: Estate, kit: ranger.Kit, content: Catalogue, area: Area, battle: Battle
) -> Loot:
    rng = seeded(battle.seed, "spoils")
    beaten = [content.get(Enemy, each.enemy) for each in battle.enemies if each.enemy]
    spoils = Loot(
        experience=round(sum(e.experience for e in beaten) * area.difficulty.experience_factor),
        coins=round(sum(e.coins for e in beaten) * area.difficulty.coin_factor),
    )
    for enemy in beaten:
        for thing in drops_of(content, enemy, rng):
            _pick_up(kit, content, thing, rng, spoils)
    level = kit.ranger.level
    ranger.gain_experience(kit.ranger, content, spoils.experience)
    spoils.levels = kit.ranger.level - level
    if spoils.levels:
        estate.record(ExpeditionEvent.RANGER_LEVELLED, level=kit.ranger.level)
    return spoils


def rescue_level(zoo: ZooState) -> int:
    """The highest that its ranger can free. Neighbours' research opens only the zoo's next."""
    return min(zoo.unlocked_level, zoo.research_level + 1)


def research_to_rescue(zoo: ZooState, species: Species) -> int:
    """The level that the zoo's own research centre needs."""
    return species.level - 1 if species.level <= zoo.unlocked_level else species.level


def possible_rescues(content: Catalogue, area: Area, top_level: int) -> Sequence[Rescue]:
    """Rarest first."""
    possible = [
        each
        for each in area.kind.rescues
        if each.from_rank <= area.difficulty.rank
        and not (species := content.get(Species, each.species)).retired
        and species.level <= top_level
    ]
    return sorted(possible, key=lambda each: -content.get(Species, each.species).level)


def rescue_odds(content: Catalogue, area: Area, top_level: int) -> dict[Rescue, float]:
    """A line is tried only if those before it failed, so its odds are below its chance."""
    odds: dict[Rescue, float] = {}
    for line in possible_rescues(content, area, top_level):
        odds[line] = odds.get(line, 0) + (1 - sum(odds.values())) * line.chance / 100
    return odds


def odds_by_species(content: Catalogue, area: Area, top_level: int) -> dict[str, float]:
    """From the lowest level."""
    odds: dict[str, float] = {}
    for line, chance in reversed(rescue_odds(content, area, top_level).items()):
        odds[line.species] = odds.get(line.species, 0) + chance
    return odds


def rescue(estate: Estate, content: Catalogue, area: Area, battle: Battle) -> AnimalState | None:
    """At most one animal: the first line whose roll succeeds."""
    rng = seeded(battle.seed, "rescue")
    for line in possible_rescues(content, area, rescue_level(estate.zoo)):
        if rng.random() * 100 < line.chance:
            regional = coats.regional_coats(content, line.species, area.spot)
            genome = heredity.of_the_wild(content, regional, rng)
            animal = lodging.add_animal(
                estate, content, line.species, Source.RESCUE, Whereabouts.WON, genome
            )
            estate.record(ExpeditionEvent.RESCUED, **animal.named)
            return animal
    return None


def _pick_up(
    kit: ranger.Kit,
    content: Catalogue,
    thing: Weapon | Armour | Consumable,
    rng: Random,
    spoils: Loot,
) -> None:
    if isinstance(thing, Consumable):
        if ranger.has_room(kit, content, ThingType.CONSUMABLE, thing.key):
            kit.add_supplies(thing.key, 1)
            spoils.consumables.append(thing.key)
            return
        spoils.full_stacks.append(thing.key)
    else:
        item = items.generate(content, thing, rng)
        if ranger.has_room(kit, content, item.base_type, item.base):
            kit.stow(content, item)
            spoils.items.append(item)
            return
    spoils.coins += items.resale_price(content, thing.value)
    spoils.left_behind += 1
