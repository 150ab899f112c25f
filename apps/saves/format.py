"""A save of the current version. Fields are named like the columns that they are copied from.

A save holds no database id. Any change here needs an entry in `upgrades.UPGRADES`.
"""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from apps.cities.save_format import SavedCity
from apps.core.rules.numbers import MAX_AMOUNT
from apps.equipment.save_format import SavedItem, SavedRanger
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.pedigree import GENERATIONS, SIDES
from apps.genetics.rules.traits import GENES, STARS, TOP_POINTS
from apps.lifecycle.save_parts import (
    MOST_COUNTED,
    Amount,
    Count,
    Key,
    Moment,
    Name,
    OneOf,
    Part,
    Past,
    Quantity,
    Rows,
    Share,
)
from apps.standing_orders.rules.orders import LARGEST_HERD, MOST_FOOD_DAYS
from apps.world.models.content import COLDEST, HOTTEST
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules.content import TOP_LEVEL, Cause, Kind
from apps.zoo.rules.habitats.regions import LONGEST_NAME
from apps.zoo.rules.scores import TOP_SCORE
from apps.zoo.rules.state import Source

BORN_HERE = "here"
LONGEST_SIDE = 30
MOST_CELLS = 400
# New habitats take the lowest numbers that no cell still bears.
_LAST_HABITAT = 2 * MOST_CELLS

Coordinate = Annotated[int, Field(ge=1, le=LONGEST_SIDE)]
Level = Annotated[int, Field(ge=1, le=TOP_LEVEL)]
Stars = Annotated[int, Field(ge=min(STARS), le=max(STARS))]
TraitPoints = Annotated[int, Field(ge=0, le=TOP_POINTS)]


def _written_as(pattern: str, advice: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(advice)
        return text

    return AfterValidator(check)


Tag = Annotated[str, _written_as("[0-9a-f]{12}", "A tag is 12 characters from 0-9 and a-f")]
Genes = Annotated[str, _written_as(f"[012]{{{GENES}}}", f"Genes are {GENES} digits from 0 to 2")]
Path = Annotated[
    str,
    _written_as(
        f"[{SIDES}]{{1,{GENERATIONS}}}",
        f"An ancestor's path is 1 to {GENERATIONS} letters, each {' or '.join(SIDES)}",
    ),
]


class SavedZoo(Part):
    avatar: Annotated[str, Field(pattern=r"^[^\p{Cc}]{0,100}$")] = ""
    coins: Amount
    research: Amount
    prestige: Amount = 0
    food_stock: Quantity = 0
    seen_at: Past = 0
    on_holiday: bool = False
    sale_slots: Annotated[int, Field(ge=0, le=12)]
    sells_unsold_babies: bool = True
    places_animals: bool = False
    sells_surplus: bool = False
    herd_size: Annotated[int, Field(ge=1, le=LARGEST_HERD)] = 4
    food_days: Annotated[int, Field(ge=1, le=MOST_FOOD_DAYS)] = 14
    sheltered_at: Past = 0
    unlocked_level: Level = 1
    unlocked_decorations: Rows[Key] = []
    map_level: Count = 0
    heliport: bool = False
    found_graveyard: bool = False
    births: Count = 0
    recent_births: Quantity = 0
    recent_deaths: Quantity = 0

    leaving: Annotated[list[Count], Field(max_length=TICKS_A_DAY + 1)] = []
    visitor_carry: Share = 0
    stay_carry: Share = 0
    ticket_carry: Share = 0
    gift_carry: Share = 0
    parking_carry: Share = 0
    admitted_today: Amount = 0
    admitted_this_season: Amount = 0
    admitted_last_season: Amount = 0
    admitted_total: Amount = 0
    hourly_takings: Quantity = 0


class SavedCell(Part):
    """`habitat` numbers the habitat that it was last in. With 0, the game gives it a number."""

    x: Coordinate
    y: Coordinate
    biome: Key
    temperature: Annotated[int, Field(ge=2 * COLDEST, le=2 * HOTTEST)]
    habitat: Annotated[int, Field(ge=0, le=_LAST_HABITAT)] = 0
    habitat_name: Annotated[str, Field(pattern=r"^[^\p{Cc}]*$", max_length=LONGEST_NAME)] = ""


class SavedBuilding(Part):
    kind: OneOf[Kind]
    x: Coordinate
    y: Coordinate
    level: Level
    paid: Amount = 0


class SavedDecoration(Part):
    kind: Key
    x: Coordinate
    y: Coordinate
    paid: Amount = 0


class SavedDanger(Part):
    began: Moment
    ends: Moment


class SavedRespite(Part):
    since: Past
    ticks_left: Annotated[int, Field(ge=1, le=MOST_COUNTED)]


class SavedTraits(Part):
    stature: TraitPoints
    fertility: TraitPoints
    hardiness: TraitPoints


class SavedAncestor(Part):
    tag: Tag
    name: Name
    coat: Key
    stars: Stars
    inbreeding: Share


class SavedAnimal(Part):
    """`number` is what `parents` and pairs call it. Animals of one `origin` do not breed.

    Left out, `tag` is new, `carried` is the coat, `genes` are drawn to give `traits` or else are
    average, and `stars` follow from the genes.
    """

    number: Count
    species: Key
    name: Name
    origin: Annotated[str, Field(pattern=f"^({BORN_HERE}|(shelter|lab|rescue|zoo) [0-9]{{1,9}})$")]
    source: OneOf[Source]
    came_back: bool = False
    bred_elsewhere: bool = False
    state: Literal["won", "transit", "waiting", "nursery", "reception", "placed", "for_sale"]
    since: Past = 0
    baby: bool = False
    grown: bool = False
    ready: bool = False
    listed: bool = False
    x: Coordinate | None = None
    y: Coordinate | None = None
    width: Annotated[int, Field(ge=1, le=3)] = 1
    depth: Annotated[int, Field(ge=1, le=3)] = 1
    parents: Annotated[list[Count], Field(max_length=2)] = []
    carried_score: Annotated[float, Field(ge=0, le=TOP_SCORE)] = 0
    vigour: Annotated[float, Field(ge=0, le=10)] = 0
    missed_ration: bool = False
    unseen: bool = False
    dangers: dict[OneOf[Cause], SavedDanger] = {}
    respites: dict[OneOf[Cause], SavedRespite] = {}

    tag: Tag = ""
    coat: Key = COMMON
    carried: Key | None = None
    genes: Genes | None = None
    traits: SavedTraits | None = None
    stars: Stars | None = None
    inbreeding: Share = 0
    pedigree: dict[Path, SavedAncestor] = {}
    tested: bool = False
    favourite: bool = False
    renamed: bool = False
    novel: bool = False


class SavedStudbookEntry(Part):
    species: Key
    coat: Key
    best_stars: Stars
    best_name: Name
    births: Count = 0


class SavedPair(Part):
    first: Count
    second: Count
    since: Past
    progress: Share
    duration: Annotated[float, Field(ge=0.001, le=MAX_AMOUNT)] | None
    paused: bool
    expecting: bool


class Save(Part):
    name: Name
    zoo: SavedZoo
    escrow: Amount
    cells: Annotated[list[SavedCell], Field(max_length=MOST_CELLS)]
    buildings: Rows[SavedBuilding]
    decorations: Rows[SavedDecoration] = []
    animals: Rows[SavedAnimal]
    pairs: Rows[SavedPair]
    studbook: Rows[SavedStudbookEntry] = []
    newborn_reserves: dict[Key, Annotated[int, Field(ge=1, le=MAX_AMOUNT)]]
    cities: Rows[SavedCity]
    objectives: Rows[Key]
    ranger: SavedRanger
    items: Rows[SavedItem]
    supplies: dict[Key, Annotated[int, Field(ge=1, le=MOST_COUNTED)]]
