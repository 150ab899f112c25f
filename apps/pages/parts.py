"""Small things that many screens show."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import clamp
from apps.pages.drawing import art
from apps.wording.formats import cached_by_language, figure, local, real_time
from apps.world.rules.content import Biome
from apps.zoo.rules.content import BuildingKind, Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.habitats.layout import Layout
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.state import AnimalState, BuildingState, CellState, Occupant


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    note: str = ""


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Meter:
    label: str
    share: float
    value: str
    words: str = ""
    tone: str = "good"

    @property
    def percent(self) -> int:
        return round(100 * clamp(self.share, 0, 1))


@dataclass(frozen=True)
class Swatch:
    key: str
    label: str
    colour: str
    note: str = ""


def times(factor: float) -> str:
    return f"×{figure(factor, 2)}"


def signed(number: float, decimals: int = 0) -> str:
    return f"{'−' if number < 0 else '+'}{figure(abs(number), decimals)}"


@cached_by_language(maxsize=1024)
def degrees(temperature: float) -> str:
    words = _("{number} °C").format(number=figure(temperature).replace("-", "−"))
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def kilometres(km: float) -> str:
    return _("{number} km").format(number=figure(km))


@cached_by_language(maxsize=1024)
def out_of(used: int, room: int) -> str:
    return f"{figure(used)}/{figure(room)}"


def ago(ticks: int) -> str:
    return _("{time} ago").format(time=real_time(ticks)) if ticks > 0 else _("Just now")


def swatch(biome: Biome, note: str = "") -> Swatch:
    return Swatch(biome.key, local(biome.name), biome.colour, note)


def animal_title(content: Catalogue, animal: AnimalState) -> str:
    species = local(content.get(Species, animal.species).name)
    return _("{name} ({species})").format(name=animal.name, species=species)


def building_title(content: Catalogue, building: BuildingState) -> str:
    name = local(content.get(BuildingKind, building.kind).name)
    return _("{building}, level {level}").format(building=name, level=building.level)


def occupant_title(content: Catalogue, occupant: Occupant) -> str:
    if isinstance(occupant, AnimalState):
        return animal_title(content, occupant)
    if isinstance(occupant, BuildingState):
        return building_title(content, occupant)
    return local(content.get(DecorationKind, occupant.kind).name)


def occupant_portrait(content: Catalogue, occupant: Occupant) -> art.Portrait:
    if isinstance(occupant, AnimalState):
        return art.animal_portrait(content, occupant)
    if isinstance(occupant, BuildingState):
        return art.building_portrait(content, occupant.kind, occupant.level)
    return art.portrait(content, content.get(DecorationKind, occupant.kind).sprite)


def habitat_title(content: Catalogue, layout: Layout, habitat: Habitat) -> str:
    """With no name of its own, it goes by its biome and its largest herd."""
    if habitat.name:
        return habitat.name
    biome = local(content.get(Biome, habitat.biome).name)
    if (exhibit := layout.exhibits.get(habitat.id)) is None:
        return biome
    herds = exhibit.conditions.herds
    species = local(content.get(Species, max(sorted(herds), key=herds.__getitem__)).name)
    return f"{biome} · {species}"


def cell_title(content: Catalogue, cell: CellState) -> str:
    return _("{biome}, {temperature}, column {x}, row {y}").format(
        biome=local(content.get(Biome, cell.biome).name),
        temperature=degrees(cell.temperature),
        x=cell.x,
        y=cell.y,
    )
