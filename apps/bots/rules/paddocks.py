"""A bot's plan for its land: which plots are to make each habitat, of what biome, and for whom.

Nothing is stored. A herd that is well housed keeps its place, and the others take the plots that
need the least work, so each step towards the plan confirms it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from apps.bots.rules.content import LayoutTuning
from apps.bots.rules.plots import Plot, plots_of, touching_among
from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import HabitatTuning, needs_of
from apps.zoo.rules.state import Estate, Position


@dataclass(eq=False)
class Paddock:
    """A habitat as planned. One with no species is a garden."""

    biome: str
    plots: list[Plot] = field(default_factory=list)
    species: list[str] = field(default_factory=list)
    room_wanted: float = 0

    @property
    def cells(self) -> set[Position]:
        return {at for plot in self.plots for at in plot.cells}

    @property
    def size(self) -> int:
        return sum(len(plot.cells) for plot in self.plots)


class _Choice(NamedTuple):
    plot: Plot
    biome: str
    joins: Paddock | None


class _Grounds(NamedTuple):
    """Each cell's biome, and the species of each animal by its first cell."""

    seed: str
    biomes: tuple[tuple[Position, str], ...]
    standing: tuple[tuple[Position, str], ...]


def plan_paddocks(estate: Estate, content: Catalogue, herds: Mapping[str, int]) -> list[Paddock]:
    """`herds` gives the size of each, the dearest first. The paddocks come in that order."""
    biomes = tuple([(at, cell.biome) for at, cell in estate.cells.items()])
    standing = tuple([(each.footprint[0], each.species) for each in estate.placed])
    return _plan(content, _Grounds(estate.zoo.seed, biomes, standing), tuple(herds.items()))


# Most moves change nothing that the plan depends on.
@cached_in_catalogue(maxsize=32)
def _plan(
    content: Catalogue, grounds: _Grounds, sizes: tuple[tuple[str, int], ...]
) -> list[Paddock]:
    planner = _Planner(grounds, content, herds := dict(sizes))
    for species in herds:
        planner.keep_in_place(species)
    for species in herds:
        planner.provide_for(species)
    planner.make_gardens()
    homes = [planner.homes[species] for species in herds if species in planner.homes]
    return list(dict.fromkeys([*homes, *planner.taken.values()]))


class _Planner:
    def __init__(self, grounds: _Grounds, content: Catalogue, herds: Mapping[str, int]) -> None:
        self.content, self.herds, self.tuning = content, herds, content.one(LayoutTuning)
        side = content.one(HabitatTuning).most_side
        land = dict(grounds.biomes)
        self.plots = [
            plot
            for plot in plots_of(grounds.seed, self.tuning.plot_side, side)
            if not (land.keys().isdisjoint(plot.cells) and land.keys().isdisjoint(plot.surround))
        ]
        self.ground = {
            plot: Counter([land[at] for at in plot.in_order if at in land]) for plot in self.plots
        }
        self.dwellers = {
            plot: [species for at, species in grounds.standing if at in plot.cells]
            for plot in self.plots
        }
        self.touching = touching_among(tuple(self.plots))
        self.taken: dict[Plot, Paddock] = {}
        self.homes: dict[str, Paddock] = {}

    def keep_in_place(self, species: str) -> None:
        plot = max(self.plots, key=lambda plot: self.dwellers[plot].count(species))
        for choice in self._choices(species, plot) if species in self.dwellers[plot] else ():
            if choice.biome == self._biome_of(plot) and not self._among_strangers(species, choice):
                self._grow(self._settle(species, choice), unchanged=True)
                return

    def provide_for(self, species: str) -> None:
        """A species that no plot would suit has no paddock, and stays wherever it is safe."""
        if species not in self.homes:
            choices = [choice for plot in self.plots for choice in self._choices(species, plot)]
            if not choices:
                return
            self._settle(species, min(choices, key=lambda each: self._drawbacks(species, each)))
        self._grow(self.homes[species])

    def make_gardens(self) -> None:
        """Spare plots get a biome that joins no two habitats."""
        dry = [biome.key for biome in self.content.offered(Biome) if not biome.water]
        for plot in self.plots:
            if plot in self.taken or not (present := self._biome_of(plot)):
                continue
            if len(alike := self._alike(plot, present)) == 1:
                self._take(plot, alike[0])
            else:
                apart = (biome for biome in (present, *dry) if not self._alike(plot, biome))
                self._take(plot, Paddock(next(apart, present)))

    def _choices(self, species: str, plot: Plot) -> Iterator[_Choice]:
        habitats = self.content.get(Species, species).habitats
        best = max((habitat.survival for habitat in habitats), default=0)
        for biome in (habitat.biome for habitat in habitats if habitat.survival == best):
            if paddock := self.taken.get(plot):
                wanted = (paddock.room_wanted + self._room_for(species)) * self.tuning.enough_room
                if paddock.biome != biome or paddock.size < wanted:
                    continue
            alike = [paddock] if paddock else self._alike(plot, biome)
            if not alike:
                yield _Choice(plot, biome, None)
            elif len(alike) == 1 and not any(map(self._is_predator, [species, *alike[0].species])):
                yield _Choice(plot, biome, alike[0])

    def _drawbacks(self, species: str, choice: _Choice) -> tuple[bool, float]:
        plot, tuning = choice.plot, self.tuning
        around = [paddock for other in self.touching[plot] if (paddock := self.taken.get(other))]
        fears = {
            paddock
            for paddock in around
            if self._is_predator(paddock.species[0]) != self._is_predator(species)
        }
        work = 0 if plot in self.taken else self._work(plot, choice.biome)
        work += len(fears) * tuning.predator_detour - self.dwellers[plot].count(species)
        work -= tuning.companion_detour if choice.joins else 0
        return self._among_strangers(species, choice), work

    def _work(self, plot: Plot, biome: str) -> float:
        """Cells to buy and to landscape, as if all plots were one size, and how far out it lies."""
        ground, size = self.ground[plot], len(plot.cells)
        far = max(plot.columns[-1], plot.rows[-1])
        left = (size - ground.total() + size - ground[biome]) / size
        return left * self.tuning.plot_side**2 + far * self.tuning.far_detour

    def _settle(self, species: str, choice: _Choice) -> Paddock:
        paddock = self.homes[species] = choice.joins or Paddock(choice.biome)
        paddock.species.append(species)
        paddock.room_wanted += self._room_for(species)
        if choice.plot not in self.taken:
            self._take(choice.plot, paddock)
        return paddock

    def _grow(self, paddock: Paddock, unchanged: bool = False) -> None:
        """Until it has room enough; if `unchanged`, only onto plots that have its biome."""
        while paddock.size < paddock.room_wanted * self.tuning.enough_room:
            spare = [
                other
                for plot in paddock.plots
                for other in self.touching[plot]
                if other not in self.taken
                and self._alike(other, paddock.biome) == [paddock]
                and (not unchanged or self._biome_of(other) == paddock.biome)
            ]
            if not spare:
                return
            self._take(min(spare, key=lambda plot: self._work(plot, paddock.biome)), paddock)

    def _take(self, plot: Plot, paddock: Paddock) -> None:
        self.taken[plot] = paddock
        paddock.plots.append(plot)

    def _alike(self, plot: Plot, biome: str) -> list[Paddock]:
        """The paddocks that the plot would merge with, if it had this biome."""
        around = dict.fromkeys(self.taken.get(other) for other in self.touching[plot])
        return [paddock for paddock in around if paddock and paddock.biome == biome]

    def _among_strangers(self, species: str, choice: _Choice) -> bool:
        friends = needs_of(self.content, species).friends
        return choice.joins is not None and friends.isdisjoint(choice.joins.species)

    def _biome_of(self, plot: Plot) -> str | None:
        return max(self.ground[plot], key=self.ground[plot].__getitem__, default=None)

    def _room_for(self, species: str) -> float:
        return self.herds[species] * needs_of(self.content, species).room

    def _is_predator(self, species: str) -> bool:
        return self.content.get(Species, species).predator
