"""Small things that many screens show."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import clamp
from apps.wording.formats import figure, local, real_time
from apps.world.rules.content import Biome
from apps.zoo.rules.content import BuildingKind, Species
from apps.zoo.rules.state import AnimalState, BuildingState, CellState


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


def degrees(temperature: float) -> str:
    words = _("{number} °C").format(number=figure(temperature).replace("-", "−"))
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def kilometres(km: float) -> str:
    return _("{number} km").format(number=figure(km))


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


def cell_title(content: Catalogue, cell: CellState) -> str:
    return _("{biome}, {temperature}, column {x}, row {y}").format(
        biome=local(content.get(Biome, cell.biome).name),
        temperature=degrees(cell.temperature),
        x=cell.x,
        y=cell.y,
    )
