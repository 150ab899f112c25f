"""One zoo in memory. Field names are the models' columns; times are on the zoo's own clock."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cache, lru_cache
from itertools import product
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from apps.core.rules.refusals import NotFound
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.odds import Known, known_of
from apps.genetics.rules.pedigree import Ancestor, Pedigree, Tree, tree_of
from apps.genetics.rules.traits import AVERAGE_GENES, AVERAGE_STARS, Traits, traits_of
from apps.zoo.rules.messages import JournalCode, LedgerCode

if TYPE_CHECKING:
    from apps.zoo.rules.habitats.layout import Layout

S = TypeVar("S")
Position = tuple[int, int]
# The origin of an animal born in a zoo is this, then the zoo's serial number.
BORN_IN = "zoo "
# The `first_tenure` of an animal that breeds as if born in its first zoo, which did not breed it.
NO_TENURE = -1


class Whereabouts(StrEnum):
    WON = "won"  # At the seller's, until a truck is free.
    TRANSIT = "transit"
    WAITING = "waiting"  # In a truck at the gate, until there is room.
    NURSERY = "nursery"
    RECEPTION = "reception"
    PLACED = "placed"
    FOR_SALE = "for_sale"
    SOLD = "sold"  # To a lab.
    RELEASED = "released"  # To the wild, for a contract, or when the zoo started over.
    DEAD = "dead"


IN_TRUCK = (Whereabouts.TRANSIT, Whereabouts.WAITING)
LODGED = (Whereabouts.NURSERY, Whereabouts.RECEPTION)
GONE = (Whereabouts.SOLD, Whereabouts.RELEASED, Whereabouts.DEAD)


class Source(StrEnum):
    """How the present owner came by an animal."""

    SHELTER = "shelter"
    LAB = "lab"
    BORN = "born"
    ZOO = "zoo"
    RESCUE = "rescue"


class Currency(StrEnum):
    COINS = "coins"
    RESEARCH = "research"
    PRESTIGE = "prestige"


@dataclass(slots=True)
class ZooState:
    """All that the tick needs for a zoo that is not due."""

    id: int
    serial: int
    seed: str
    secret: str = ""
    # How many times a new bot has taken the site over.
    tenure: int = 0
    clock: int = 0
    last_tick: int = 0
    due_at: int = 0
    release: int = 0
    seen_at: int = 0
    on_holiday: bool = False
    actions_since_pruning: int = 0

    coins: int = 0
    research: int = 0
    prestige: int = 0
    unbooked_tickets: int = 0
    unbooked_gifts: int = 0
    unbooked_parking: int = 0
    unbooked_research: int = 0
    food_stock: float = 0

    leaving: Sequence[int] = ()
    visitor_carry: float = 0
    stay_carry: float = 0
    ticket_carry: float = 0
    gift_carry: float = 0
    parking_carry: float = 0
    admitted_today: int = 0
    season: int = 0
    admitted_this_season: int = 0
    admitted_last_season: int = 0
    admitted_total: int = 0
    takings_total: int = 0
    sales_total: int = 0
    hourly_takings: float = 0
    drawing: float = 0
    drawing_before: float = 0

    surveyed: int = 0
    lasting_attractiveness: float = 0
    attractiveness: float = 0
    reproduction_score: float = 0
    stay: float = 0
    visitor_places: int = 0
    gift_places: int = 0
    gift_factor: float = 1
    research_rate: int = 0
    research_level: int = 0
    covered_zoos: int = 0
    unlocked_level: int = 1

    births: int = 0
    recent_births: float = 0
    recent_deaths: float = 0
    animals_received: int = 0
    sale_slots: int = 0
    sells_unsold_babies: bool = True
    idle_trucks: int = 0
    sheltered_at: int = 0

    unlocked_decorations: Sequence[str] = field(default_factory=list)
    map_level: int = 0
    heliport: bool = False
    found_graveyard: bool = False
    started_over_at: int | None = None

    places_animals: bool = False
    sells_surplus: bool = False
    herd_size: int = 4
    food_market_id: int | None = None
    food_days: int = 14


@dataclass(slots=True)
class CellState:
    id: int
    zoo_id: int
    x: int
    y: int
    biome: str
    temperature: int
    building_id: int | None = None
    animal_id: int | None = None
    # As of the last review. 0 under a building.
    habitat: int = 0
    habitat_name: str = ""


@dataclass(slots=True)
class BuildingState:
    id: int
    zoo_id: int
    kind: str
    x: int
    y: int
    level: int = 1
    paid: int = 0

    @property
    def footprint(self) -> Sequence[Position]:
        return ((self.x, self.y),)


@dataclass(slots=True)
class DecorationState:
    id: int
    zoo_id: int
    kind: str
    x: int
    y: int
    paid: int = 0

    @property
    def footprint(self) -> Sequence[Position]:
        return ((self.x, self.y),)


@dataclass(slots=True)
class AnimalState:
    id: int
    zoo_id: int
    serial: int
    species: str
    name: str
    origin: str
    source: str
    state: str
    since: int
    first_zoo_id: int | None = None
    first_tenure: int = 0
    # A baby stays one until it is placed, even once it is grown.
    baby: bool = False
    grown: bool = False
    ready: bool = False
    listed: bool = False
    x: int | None = None
    y: int | None = None
    width: int = 1
    depth: int = 1
    first_parent_id: int | None = None
    second_parent_id: int | None = None
    carried_score: float = 0
    vigour: float = 0
    missed_ration: bool = False
    unseen: bool = False
    # By cause: when the danger began, and when it kills.
    dangers: Mapping[str, Sequence[int]] = field(default_factory=dict)
    # By cause, for a danger that has stopped: since when, and the ticks that it had left to run.
    respites: Mapping[str, Sequence[int]] = field(default_factory=dict)
    death_cause: str = ""

    # Set for life. `carried` and `genes` are secret: show only what `known` holds.
    tag: str = ""
    coat: str = COMMON
    carried: str = COMMON
    genes: str = AVERAGE_GENES
    stars: int = AVERAGE_STARS
    inbreeding: float = 0
    pedigree: Pedigree = field(default_factory=dict)
    tested: bool = False
    favourite: bool = False
    # Its present owner chose its name.
    renamed: bool = False
    # Its coat, or so high a rating, was new to this zoo when it came.
    novel: bool = False
    # Its birth is news that its player has not yet put away.
    unmet: bool = False

    @property
    def genome(self) -> Genome:
        return Genome(self.coat, self.carried, self.genes)

    @property
    def traits(self) -> Traits:
        return traits_of(self.genes)

    @property
    def known(self) -> Known:
        return known_of(self.genome, self.tested)

    @property
    def family_tree(self) -> Tree:
        itself = Ancestor(self.tag, self.name, self.coat, self.stars, self.inbreeding)
        return tree_of(itself, self.pedigree)

    @property
    def precious(self) -> bool:
        """No standing order sells it."""
        return self.favourite or self.novel

    @property
    def footprint(self) -> Sequence[Position]:
        if self.x is None or self.y is None:
            return ()
        return block(self.x, self.y, self.width, self.depth)

    @property
    def growing(self) -> bool:
        return self.baby and not self.grown

    @property
    def came_back(self) -> bool:
        """Whether it was bought back by the zoo that first had it."""
        return self.source == Source.ZOO and self.first_zoo_id == self.zoo_id

    @property
    def outside_blood(self) -> bool:
        """A round trip through other zoos leaves an animal what it was: wild, or not."""
        if self.came_back:
            return self.origin.startswith(Source.RESCUE)
        return self.source in (Source.ZOO, Source.RESCUE)

    @property
    def named(self) -> dict[str, str]:
        """How journal lines and refusals refer to it. A rare coat is for their picture."""
        coat = {} if self.coat == COMMON else {"coat": self.coat}
        return {"name": self.name, "species": self.species, **coat}


@dataclass(slots=True)
class PairState:
    """`progress`, from 0 to 1, is as of `since`; it advances by 1 / `duration` a tick."""

    id: int
    zoo_id: int
    first_id: int
    second_id: int
    since: int
    progress: float = 0
    duration: float | None = None
    paused: bool = False
    expecting: bool = False
    # As of the last survey: the product of its own factors, or 0 if the two cannot breed.
    speed: float = 0


@dataclass(slots=True)
class StudbookState:
    id: int
    zoo_id: int
    species: str
    coat: str
    best_stars: int = 0
    best_name: str = ""
    births: int = 0


Occupant = AnimalState | BuildingState | DecorationState


class Booking(NamedTuple):
    reason: LedgerCode
    currency: str
    amount: int
    detail: Mapping[str, Any]


@dataclass(slots=True)
class Estate:
    """A zoo with all that it holds. `animals` are in order of arrival."""

    zoo: ZooState
    cells: dict[Position, CellState] = field(default_factory=dict)
    buildings: list[BuildingState] = field(default_factory=list)
    animals: list[AnimalState] = field(default_factory=list)
    pairs: list[PairState] = field(default_factory=list)
    decorations: list[DecorationState] = field(default_factory=list)
    # By species and coat.
    studbook: dict[tuple[str, str], StudbookState] = field(default_factory=dict)
    # Its player is making this change, and will see what comes of it.
    watched: bool = False
    # Set by a review that surveys the zoo, and right only as of the last review.
    last_survey: "Layout | None" = field(default=None, init=False, compare=False, repr=False)

    # Written out with the next save.
    departed: list[AnimalState] = field(default_factory=list)
    rare_births: list[StudbookState] = field(default_factory=list)
    bookings: list[Booking] = field(default_factory=list)
    events: list[tuple[JournalCode, Mapping[str, Any]]] = field(default_factory=list)

    def copy(self) -> "Estate":
        """To try something on. It holds nothing that waits to be saved."""
        return Estate(
            copied(self.zoo),
            {at: copied(cell) for at, cell in self.cells.items()},
            [copied(each) for each in self.buildings],
            [copied(each) for each in self.animals],
            [copied(each) for each in self.pairs],
            [copied(each) for each in self.decorations],
            {key: copied(entry) for key, entry in self.studbook.items()},
        )

    def record(self, event: JournalCode, **params: Any) -> None:
        self.events.append((event, params))

    def animals_in(self, *states: str) -> list[AnimalState]:
        return [animal for animal in self.animals if animal.state in states]

    @property
    def origin(self) -> str:
        """That of every animal born here."""
        return f"{BORN_IN}{self.zoo.serial}"

    def has_bred(self, animal: AnimalState) -> bool:
        """Under its present owner. It still has if the animal was sold and bought back."""
        first = animal.first_zoo_id, animal.first_tenure
        return animal.origin == self.origin and first == (self.zoo.id, self.zoo.tenure)

    @property
    def placed(self) -> list[AnimalState]:
        placed = Whereabouts.PLACED
        return [animal for animal in self.animals if animal.state == placed]

    def animal(self, animal_id: int) -> AnimalState:
        for animal in self.animals:
            if animal.id == animal_id:
                return animal
        raise NotFound

    def building(self, building_id: int) -> BuildingState:
        for building in self.buildings:
            if building.id == building_id:
                return building
        raise NotFound

    def decoration(self, decoration_id: int) -> DecorationState:
        for decoration in self.decorations:
            if decoration.id == decoration_id:
                return decoration
        raise NotFound

    def pair_of(self, animal: AnimalState) -> PairState | None:
        for pair in self.pairs:
            if animal.id in (pair.first_id, pair.second_id):
                return pair
        return None

    def occupant_at(self, at: Position) -> Occupant | None:
        """Quicker than `occupants`, for a few cells."""
        x, y = at
        for animal in self.animals:
            if animal.x and animal.x <= x < animal.x + animal.width and at in animal.footprint:
                return animal
        fixed: list[Occupant] = [*self.decorations, *self.buildings]
        return next((each for each in fixed if each.x == x and each.y == y), None)

    def occupants(self) -> dict[Position, Occupant]:
        return {
            **{(building.x, building.y): building for building in self.buildings},
            **{(decoration.x, decoration.y): decoration for decoration in self.decorations},
            **{position: animal for animal in self.animals for position in animal.footprint},
        }


@lru_cache(maxsize=4096)
def block(x: int, y: int, width: int, depth: int) -> Sequence[Position]:
    return tuple(product(range(x, x + width), range(y, y + depth)))


def copied(state: S) -> S:
    """`dataclasses.replace` with no change, in a quarter of the time. Forecasts make thousands."""
    kind: Any = type(state)
    twin: S = kind(*_values_of(kind)(state))
    return twin


@cache
def _values_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(each.name for each in fields(kind)))
