"""Species' needs, decorations, fences and the layout's coefficients, as published."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from apps.content.rules.catalogue import Catalogue, Spec, Tuning
from apps.core.rules.text import Text, gettext_noop
from apps.zoo.rules.content import Species


class Role(StrEnum):
    ENRICHMENT = "enrichment"
    AMENITY = "amenity"
    ORNAMENT = "ornament"


@dataclass(frozen=True)
class Ground:
    biome: str


@dataclass(frozen=True, kw_only=True)
class DecorationKind(Spec):
    table = "decorations"

    name: Text
    description: Text
    sprite: str
    role: str
    grounds: tuple[Ground, ...]
    price: int
    research_points: int = 0
    reach: int = 0
    prestige: int = 0
    prize: bool = False

    @property
    def is_won(self) -> bool:
        """Research cannot unlock it."""
        return self.prize or self.prestige > 0

    @cached_property
    def biomes(self) -> frozenset[str]:
        return frozenset(ground.biome for ground in self.grounds)

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.reach and self.role != Role.AMENITY:
            yield "reach", gettext_noop("Only an amenity has a reach.")
        if self.is_won and self.role != Role.ORNAMENT:
            yield "role", gettext_noop("Only an ornament can be won.")
        if bool(self.research_points) + bool(self.prestige) + self.prize > 1:
            yield "prestige", gettext_noop("Choose one of research points, prestige and a prize.")


class FenceStyle(StrEnum):
    RAILS = "rails"
    PICKETS = "pickets"
    STAKES = "stakes"
    WALL = "wall"
    HEDGE = "hedge"
    GLASS = "glass"
    ROPE = "rope"


@dataclass(frozen=True, kw_only=True)
class Fence(Spec):
    """What is drawn round the habitats of a biome. It changes no rule."""

    table = "fences"

    biome: str
    style: str
    colour: str


@dataclass(frozen=True)
class Liking:
    decoration: str


@dataclass(frozen=True)
class Companion:
    species: str


@dataclass(frozen=True, kw_only=True)
class SpeciesNeeds(Spec):
    table = "species_needs"

    species: str
    room: float
    smallest_group: int
    largest_group: int
    likes: tuple[Liking, ...] = ()
    companions: tuple[Companion, ...] = ()

    @cached_property
    def liked(self) -> frozenset[str]:
        return frozenset(each.decoration for each in self.likes)

    @cached_property
    def friends(self) -> frozenset[str]:
        return frozenset(each.species for each in self.companions)

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from self.inverted_ranges(("smallest_group", "largest_group"))


@dataclass(frozen=True, kw_only=True)
class HabitatTuning(Tuning):
    table = "habitat_tuning"

    ground_weight: float
    room_weight: float
    group_weight: float
    enrichment_weight: float
    neighbours_weight: float
    crowded_share: float
    liked_kinds: int
    without_companion: float
    stranger_penalty: float
    predator_next_door: float
    usual_room: float
    usual_smallest_group: int
    usual_largest_group: int
    thriving_welfare: int

    least_appeal: float
    most_appeal: float
    appeal_exponent: float
    danger_appeal: float
    least_breeding: float
    most_breeding: float

    far_appeal: float
    halving_steps: float
    amenity_step: float
    footbridge_step: float
    shop_reach: int
    shop_bonus: float

    most_side: int

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from self.inverted_ranges(
            ("least_appeal", "most_appeal"),
            ("least_breeding", "most_breeding"),
            ("usual_smallest_group", "usual_largest_group"),
        )
        if not sum(self.weights):
            yield "ground_weight", gettext_noop("At least one part must have a weight.")

    @cached_property
    def weights(self) -> tuple[float, ...]:
        """In the order of `welfare.Parts`."""
        return (
            self.ground_weight,
            self.room_weight,
            self.group_weight,
            self.enrichment_weight,
            self.neighbours_weight,
        )


def needs_of(content: Catalogue, species: str) -> SpeciesNeeds:
    """A species with no row of its own has the usual needs."""
    return content.derived(_needs_by_species)[species]


def _needs_by_species(content: Catalogue) -> Mapping[str, SpeciesNeeds]:
    tuning = content.one(HabitatTuning)
    usual = {
        key: SpeciesNeeds(
            key=key,
            species=key,
            room=tuning.usual_room * species.width * species.depth,
            smallest_group=tuning.usual_smallest_group,
            largest_group=tuning.usual_largest_group,
        )
        for key, species in content.table(Species).items()
    }
    return usual | {needs.species: needs for needs in content.offered(SpeciesNeeds)}
