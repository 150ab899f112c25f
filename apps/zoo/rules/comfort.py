"""How well a patch of ground suits a species."""

from collections.abc import Sequence
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.genetics.rules import effects
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, CellState, Estate
from apps.zoo.rules.tuning import CareTuning


@dataclass(frozen=True, slots=True)
class Comfort:
    """Scores run from 0 to 1. Each is taken on the mean of the cells' own values."""

    temperature: float
    warmth: float
    breeding: float
    survival: float
    bearable_temperature: bool
    bearable_biome: bool

    @property
    def safe(self) -> bool:
        return self.bearable_temperature and self.bearable_biome

    @property
    def fertility(self) -> float:
        return self.warmth * self.breeding


def comfort_on(
    content: Catalogue, species: Species, cells: Sequence[CellState], hardiness: float = 1
) -> Comfort:
    """For an average animal, unless the factor of its `hardiness` is given."""
    grounds = [(cell.biome, cell.temperature) for cell in cells]
    return _comfort(content, species.key, hardiness, *grounds)


def bearable_range(species: Species, hardiness: float = 1) -> tuple[int, int]:
    """The coldest and the hottest, in whole degrees."""
    ideal = species.ideal_temperature
    below, above = ideal - species.coldest, species.hottest - ideal
    return ideal - round(below * hardiness), ideal + round(above * hardiness)


# Each review of a zoo asks several times for every animal.
@cached_in_catalogue(maxsize=8192)
def _comfort(content: Catalogue, key: str, hardiness: float, *cells: tuple[str, int]) -> Comfort:
    care, species = content.one(CareTuning), content.get(Species, key)
    habitats = [species.habitat(biome) for biome, _ in cells]
    temperature = sum(degrees for _, degrees in cells) / len(cells)
    survival = sum(habitat.survival for habitat in habitats) / len(cells)
    coldest, hottest = bearable_range(species, hardiness)
    bearable = coldest <= temperature <= hottest
    edge = hottest if temperature > species.ideal_temperature else coldest
    return Comfort(
        temperature=temperature,
        warmth=_warmth(species, temperature, edge, care.edge_comfort) if bearable else 0,
        breeding=sum(habitat.breeding for habitat in habitats) / len(cells),
        survival=survival,
        bearable_temperature=bearable,
        bearable_biome=round(survival, 9) >= care.least_survival,
    )


def comfort_of(estate: Estate, content: Catalogue, animal: AnimalState) -> Comfort:
    hardiness = effects.hardiness(content, animal)
    if animal.width == animal.depth == 1:
        cell = estate.cells[animal.footprint[0]]
        return _comfort(content, animal.species, hardiness, (cell.biome, cell.temperature))
    cells = [estate.cells[position] for position in animal.footprint]
    return comfort_on(content, content.get(Species, animal.species), cells, hardiness)


def _warmth(species: Species, temperature: float, edge: int, at_edge: float) -> float:
    """1 at the ideal temperature, falling in a line to `at_edge` at the `edge` of the range."""
    off = temperature - species.ideal_temperature
    if off == 0:
        return 1
    return 1 - (1 - at_edge) * off / (edge - species.ideal_temperature)
