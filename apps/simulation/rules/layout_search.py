"""A seeded search for the layout that earns the most, which measures what laying out is worth.

Landscaping and decorations cost it nothing, but it uses only what the zoo has unlocked.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from apps.adviser.rules.forecast import Surroundings, takings_of
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.simulation.rules.designs import Design, Pen, best_biome, build
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import DecorationKind, Role, needs_of
from apps.zoo.rules.habitats.decorating import is_unlocked
from apps.zoo.rules.state import Estate

T = TypeVar("T")
_BANDS = (2, 3, 4, 5)


class Found(NamedTuple):
    """`faults` counts dangers, things left out, and cells short of the filling asked for."""

    design: Design
    estate: Estate
    faults: int
    takings: float

    @property
    def merit(self) -> tuple[int, float]:
        return -self.faults, self.takings


@dataclass
class LayoutSearch:
    """On the zoo's land, with its buildings.

    If `herds_vary`, it may keep any number of each of the zoo's species; if not, just its animals.
    Animals must stand on at least `least_filled` cells.
    """

    zoo: Estate
    content: Catalogue
    surroundings: Surroundings
    seed: int
    herds_vary: bool = False
    least_filled: int = 0

    def __post_init__(self) -> None:
        self._rng = seeded(self.seed, "layout search")
        self._herds = Counter(animal.species for animal in self.zoo.placed)
        self._changes: list[Callable[[list[Pen]], None]] = [
            self._swap_pens,
            self._move_a_fence,
            self._move_a_herd,
            self._change_a_biome,
            self._add_a_decoration,
            self._add_a_decoration,
            self._remove_a_decoration,
        ]
        if self.herds_vary:
            self._changes += [self._add_an_animal, self._remove_an_animal, self._remake_a_pen]

    def run(self, steps: int) -> Found:
        """Each step tries a change or two, and keeps them unless they lose."""
        best = max((self._weigh(self._sketch(band)) for band in _BANDS), key=lambda f: f.merit)
        for _ in range(steps):
            design = self._vary(best.design)
            if design != best.design and (found := self._weigh(design)).merit >= best.merit:
                best = found
        return best

    def _weigh(self, design: Design) -> Found:
        estate, faults = build(design, self.zoo, self.content)
        takings = takings_of(estate, self.content, self.surroundings)
        faults += sum(len(animal.dangers) for animal in estate.animals)
        faults += max(0, self.least_filled - sum(len(a.footprint) for a in estate.animals))
        return Found(design, estate, faults, takings)

    def _sketch(self, band: int) -> Design:
        """A bare pen for each herd, and the land shared by the room that they want."""
        wanted = {key: n * needs_of(self.content, key).room for key, n in self._herds.items()}
        land, room_wanted = len(self.zoo.cells) - len(self.zoo.buildings), sum(wanted.values())
        pens = []
        for key in self._rng.sample(sorted(wanted), len(wanted)):
            size = round(land * wanted[key] / room_wanted)
            land, room_wanted = land - size, room_wanted - wanted[key]
            biome = best_biome(self.content.get(Species, key))
            pens.append(Pen(biome, size, (key,) * self._herds[key]))
        return Design(tuple(pens), band, tuple((each.x, each.y) for each in self.zoo.buildings))

    def _vary(self, design: Design) -> Design:
        rng, pens, sites = self._rng, list(design.pens), list(design.sites)
        for change in rng.choices(self._changes, k=rng.randint(1, 2)):
            change(pens)
        if rng.random() < 0.1:
            self._swap(sites)
        band = rng.choice(_BANDS) if rng.random() < 0.05 else design.band
        return Design(tuple(pens), band, tuple(sites))

    def _swap_pens(self, pens: list[Pen]) -> None:
        self._swap(pens)

    def _move_a_fence(self, pens: list[Pen]) -> None:
        giver, taker = self._any(pens), self._any(pens)
        cells = min(self._rng.randint(1, 3), pens[giver].size)
        pens[giver] = replace(pens[giver], size=pens[giver].size - cells)
        pens[taker] = replace(pens[taker], size=pens[taker].size + cells)

    def _move_a_herd(self, pens: list[Pen]) -> None:
        """With its share of the pen. A pen that is left empty can take another herd later."""
        giver, taker = self._any(pens), self._any(pens)
        if not (animals := pens[giver].animals):
            return
        species = self._rng.choice(animals)
        others = tuple(each for each in animals if each != species)
        herd = (species,) * animals.count(species)
        cells = pens[giver].size * len(herd) // len(animals)
        kept = pens[giver].decorations if others else ()
        pens[giver] = Pen(pens[giver].biome, pens[giver].size - cells, others, kept)
        host = pens[taker]
        pens[taker] = replace(host, size=host.size + cells, animals=host.animals + herd)

    def _change_a_biome(self, pens: list[Pen]) -> None:
        if (pen := pens[index := self._any(pens)]).animals:
            species = self.content.get(Species, self._rng.choice(pen.animals))
            biome = self._rng.choice(species.habitats).biome
            kept = (
                k for k in pen.decorations if biome in self.content.get(DecorationKind, k).biomes
            )
            pens[index] = replace(pen, biome=biome, decorations=tuple(kept))

    def _add_a_decoration(self, pens: list[Pen]) -> None:
        pen = pens[index := self._any(pens)]
        role = Role.AMENITY if self._rng.random() < 0.2 else Role.ENRICHMENT
        if kinds := self._kinds_for(pen, role):
            pens[index] = replace(pen, decorations=(*pen.decorations, self._rng.choice(kinds)))

    def _kinds_for(self, pen: Pen, role: Role) -> list[str]:
        """Those that it lacks, and that would be of use in it."""
        liked = {key for each in pen.animals for key in needs_of(self.content, each).liked}
        return [
            kind.key
            for kind in self.content.offered(DecorationKind)
            if kind.role == role and (role == Role.AMENITY or kind.key in liked)
            if pen.biome in kind.biomes and is_unlocked(self.zoo, kind)
            if kind.key not in pen.decorations
        ]

    def _remove_a_decoration(self, pens: list[Pen]) -> None:
        pen = pens[index := self._any(pens)]
        pens[index] = replace(pen, decorations=self._but_one(pen.decorations))

    def _add_an_animal(self, pens: list[Pen]) -> None:
        pen = pens[index := self._any(pens)]
        species = self._rng.choice(pen.animals or sorted(self._herds))
        pens[index] = replace(pen, animals=(*pen.animals, species))

    def _remove_an_animal(self, pens: list[Pen]) -> None:
        pen = pens[index := self._any(pens)]
        pens[index] = replace(pen, animals=self._but_one(pen.animals))

    def _remake_a_pen(self, pens: list[Pen]) -> None:
        """For a herd of any size, with its enrichment. Between a full pen and a roomy one lie
        worse ones, which single steps would never cross."""
        size = pens[index := self._any(pens)].size
        key = self._rng.choice(pens[index].animals or sorted(self._herds))
        herd = (key,) * self._rng.randint(0, size)
        pen = Pen(best_biome(self.content.get(Species, key)), size, herd)
        enrichment = self._kinds_for(pen, Role.ENRICHMENT)[: size - len(herd)]
        pens[index] = replace(pen, decorations=tuple(enrichment))

    def _any(self, among: Sequence[object]) -> int:
        return self._rng.randrange(len(among))

    def _swap(self, among: list[T]) -> None:
        one, other = self._any(among), self._any(among)
        among[one], among[other] = among[other], among[one]

    def _but_one(self, keys: tuple[str, ...]) -> tuple[str, ...]:
        index = self._any(keys) if keys else 0
        return keys[:index] + keys[index + 1 :]
