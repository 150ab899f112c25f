"""A survey of one zoo: its habitats, how each animal fares, and what each is worth to visitors."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import effects
from apps.zoo.rules.comfort import comfort_of
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.habitats import welfare
from apps.zoo.rules.habitats.content import DecorationKind, HabitatTuning, Role, needs_of
from apps.zoo.rules.habitats.regions import Habitat, habitats_of, surround_of
from apps.zoo.rules.habitats.walks import Amenity, Walks, walk_factor, walks_through
from apps.zoo.rules.state import AnimalState, DecorationState, Estate, Position, block
from apps.zoo.rules.tuning import VisitorTuning


@dataclass(frozen=True, slots=True)
class Exhibit:
    """A habitat with animals. They count for `walk_factor` of their appeal, so many `steps` in."""

    habitat: Habitat
    animals: Sequence[AnimalState]
    conditions: welfare.Conditions
    steps: float
    walk_factor: float


class Resident(NamedTuple):
    """One placed animal. `appeal` is its species' with its value, less if its herd has enough.

    `genes_factor` comes from its coat, its stature and its stars.
    """

    exhibit: Exhibit
    parts: welfare.Parts
    welfare: float
    welfare_factor: float
    appeal: float
    genes_factor: float = 1

    @property
    def draw(self) -> float:
        """What it adds to the collection."""
        return self.appeal * self.genes_factor * self.welfare_factor * self.exhibit.walk_factor


@dataclass(frozen=True)
class Layout:
    """`exhibits` and `rooms` go by their habitat's id, and `residents` by the animal's serial."""

    habitats: list[Habitat]
    habitat_at: Mapping[Position, Habitat]
    exhibits: Mapping[int, Exhibit]
    residents: Mapping[int, Resident]
    walks: Walks
    rooms: Mapping[int, int]

    def spare_room(self, habitat: Habitat) -> float:
        """In cells, beyond what its animals want. Below 0 if it is crowded."""
        exhibit = self.exhibits.get(habitat.id)
        return self.rooms[habitat.id] - (exhibit.conditions.room_wanted if exhibit else 0)

    def welfare_in(self, exhibit: Exhibit) -> float:
        return fmean(self.residents[each.serial].welfare for each in exhibit.animals)

    def draw_of(self, habitat: Habitat) -> float:
        exhibit = self.exhibits.get(habitat.id)
        return sum(self.residents[each.serial].draw for each in exhibit.animals) if exhibit else 0

    def share_around(self, at: Position, reach: int) -> float:
        """Of the whole zoo's draw: that of the habitats within so many cells."""
        square = block(at[0] - reach, at[1] - reach, 2 * reach + 1, 2 * reach + 1)
        near = {habitat.id for cell in square if (habitat := self.habitat_at.get(cell))}
        whole = sum(draw for _, draw in self._draws)
        return sum(draw for home, draw in self._draws if home in near) / whole if whole else 0

    @cached_property
    def _draws(self) -> list[tuple[int, float]]:
        """Each animal's, after the id of its habitat."""
        return [(each.exhibit.habitat.id, each.draw) for each in self.residents.values()]


def survey(estate: Estate, content: Catalogue) -> Layout:
    """It changes nothing. The animals' dangers must be up to date."""
    habitats = habitats_of(estate)
    habitat_at = {at: habitat for habitat in habitats for at in habitat.cells}
    amenities = in_use(estate, content, Role.AMENITY)
    walks = _walks(estate, content, habitats, amenities)
    # An amenity stands on the visitors' side of the fence.
    paved = Counter(habitat_at[at].id for at, _ in amenities)
    rooms = {habitat.id: len(habitat.cells) - paved[habitat.id] for habitat in habitats}
    exhibits = _exhibits(estate, content, habitat_at, walks, rooms)
    residents = _residents(estate, content, exhibits)
    return Layout(habitats, habitat_at, exhibits, residents, walks, rooms)


def shop_factor(content: Catalogue, layout: Layout, at: Position) -> float:
    """What multiplies the spending in a gift shop on this cell."""
    tuning = content.one(HabitatTuning)
    return 1 + tuning.shop_bonus * layout.share_around(at, tuning.shop_reach)


def gift_factor(estate: Estate, content: Catalogue, layout: Layout) -> float:
    """The mean over the zoo's shops, each counted once for each of its levels."""
    shops = [each for each in estate.buildings if each.kind == Kind.GIFT_SHOP]
    total = sum(each.level * shop_factor(content, layout, (each.x, each.y)) for each in shops)
    return total / sum(each.level for each in shops) if shops else 1


def suits_its_ground(estate: Estate, content: Catalogue, decoration: DecorationState) -> bool:
    """One whose cell was given another biome stays there, and does nothing."""
    biome = estate.cells[decoration.x, decoration.y].biome
    return biome in content.get(DecorationKind, decoration.kind).biomes


def in_use(estate: Estate, content: Catalogue, role: Role) -> list[tuple[Position, DecorationKind]]:
    return [
        ((each.x, each.y), kind)
        for each in estate.decorations
        if (kind := content.get(DecorationKind, each.kind)).role == role
        and suits_its_ground(estate, content, each)
    ]


def _walks(
    estate: Estate,
    content: Catalogue,
    habitats: list[Habitat],
    amenities: list[tuple[Position, DecorationKind]],
) -> Walks:
    tuning = content.one(HabitatTuning)
    return walks_through(
        tuple(habitat.cells for habitat in habitats),
        tuple(sorted((each.x, each.y) for each in estate.buildings)),
        tuple(sorted((b.x, b.y) for b in estate.buildings if b.kind == Kind.TICKET_OFFICE)),
        tuple(sorted(Amenity(at, kind.reach) for at, kind in amenities)),
        tuning.amenity_step,
        tuning.footbridge_step,
    )


def _home_of(animal: AnimalState, habitat_at: Mapping[Position, Habitat]) -> Habitat:
    """The habitat that holds most of it; of equals, that of its first cell."""
    homes = [habitat_at[at] for at in animal.footprint]
    return max(homes, key=homes.count) if len(homes) > 1 else homes[0]


def _exhibits(
    estate: Estate,
    content: Catalogue,
    habitat_at: Mapping[Position, Habitat],
    walks: Walks,
    rooms: Mapping[int, int],
) -> dict[int, Exhibit]:
    tuning = content.one(HabitatTuning)
    homes, living, predators = {}, defaultdict(list), defaultdict(set)
    for animal in estate.placed:
        home = _home_of(animal, habitat_at)
        homes[home.id] = home
        living[home.id].append(animal)
        if content.get(Species, animal.species).predator:
            predators[home.id].add(animal.species)

    enrichment: dict[int, set[str]] = defaultdict(set)
    next_door: dict[int, set[str]] = defaultdict(set)
    for at, kind in in_use(estate, content, Role.ENRICHMENT):
        enrichment[habitat_at[at].id].add(kind.key)
    for number, species in predators.items():
        sides = map(habitat_at.get, surround_of(homes[number].cells))
        for other in {side.id for side in sides if side}:
            next_door[other] |= species

    exhibits = {}
    for number, animals in living.items():
        conditions = welfare.Conditions(
            Counter(animal.species for animal in animals),
            rooms[number],
            sum(needs_of(content, animal.species).room for animal in animals),
            frozenset(enrichment[number]),
            frozenset(predators.get(number, ())),
            frozenset(next_door[number]),
        )
        steps = walks.steps_to(homes[number].cells)
        factor = walk_factor(tuning, steps)
        exhibits[number] = Exhibit(homes[number], animals, conditions, steps, factor)
    return exhibits


def _residents(
    estate: Estate, content: Catalogue, exhibits: Mapping[int, Exhibit]
) -> dict[int, Resident]:
    tuning, visitors = content.one(HabitatTuning), content.one(VisitorTuning)
    herds = defaultdict(list)
    for exhibit in exhibits.values():
        # Most of a herd fares alike.
        fares: dict[tuple[str, float, float], tuple[welfare.Parts, float, float]] = {}
        for animal in exhibit.animals:
            comfort = comfort_of(estate, content, animal)
            if (alike := (animal.species, comfort.warmth, comfort.survival)) not in fares:
                parts = welfare.parts_of(content, animal.species, comfort, exhibit.conditions)
                score = welfare.score_of(tuning, parts)
                fares[alike] = parts, score, welfare.appeal_factor(tuning, score)
            parts, score, factor = fares[alike]
            factor *= tuning.danger_appeal if animal.dangers else 1
            genes = effects.appeal(content, animal)
            herds[animal.species].append((animal.serial, exhibit, parts, score, factor, genes))

    residents = {}
    for key, herd in herds.items():
        species = content.get(Species, key)
        # The best shown count in full, so that one kept badly takes nothing from the others.
        herd.sort(key=lambda each: (-each[4] * each[5] * each[1].walk_factor, each[0]))
        for rank, (serial, exhibit, parts, score, factor, genes) in enumerate(herd):
            share = 1 if rank < visitors.full_appeal_animals else visitors.surplus_appeal
            appeal = species.appeal * share + species.price * visitors.value_weight
            residents[serial] = Resident(exhibit, parts, score, factor, appeal, genes)
    return residents
