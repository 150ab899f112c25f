"""Whatever stands on the ground: animals, buildings, decorations and scenery."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import draw, seeded
from apps.genetics.rules import effects
from apps.pages.drawing import art, seasons
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.geometry import diamond, on_screen, spot, written
from apps.pages.drawing.light import Light
from apps.sprites.rules.boxes import Sprite
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Kind, Species, building_level
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.state import AnimalState, Estate, Occupant, Whereabouts

# What fills a cell leaves room round it for the fences and the walkways.
_ADULT_SCALE, _BUILDING_SCALE, _DECORATION_SCALE = 0.78, 0.84, 0.86
_BABY_SCALE, _KEEPER_SCALE = 0.45, 0.45
_ELBOW_ROOM = 0.2
# Where babies play in front of their nursery, and where plants grow, from a cell's front corner.
_PLAYGROUND = (-0.7, 0.06), (-0.3, 0.06), (0.06, -0.45)
_BEDS = (-0.68, -0.66), (-0.3, -0.62), (-0.62, -0.3)
_SHADOW_INSETS = {"animal": 0.26, "building": 0.14, "decoration": 0.25}


class Planting(NamedTuple):
    """Each free cell has one of `beds_sown` plants, which cover `radius` cells of ground."""

    beds_sown: tuple[int, ...]
    scale: float
    radius: float


WILD = Planting((1, 1, 2, 2, 2), 1, 0.2)
# Thin, so that animals and decorations stand out.
TENDED = Planting((0, 1, 1, 2), 0.78, 0.11)


@dataclass(frozen=True)
class Figure:
    id: str
    kind: str
    plot: Plot
    sprite: Sprite
    href: str
    scale: float = 1
    afloat: bool = False
    subject: Occupant | None = None
    route: str = ""
    outings: str = ""

    @property
    def stance(self) -> Plot:
        """The ground that decides what it is in front of. A fence may share its cells."""
        return self.plot.inset(_ELBOW_ROOM) if self.subject else self.plot

    @cached_property
    def height(self) -> float:
        return self.scale * self.sprite.height

    @cached_property
    def transform(self) -> str:
        return f"translate({spot(*self.plot.middle)}) scale({written(self.scale)})"

    @cached_property
    def above(self) -> str:
        return spot(*self.plot.middle, self.height + 3)

    @cached_property
    def bounds(self) -> str:
        return written(*self.plot)

    @cached_property
    def floor(self) -> str:
        return diamond(self.plot, 0.03)

    @cached_property
    def shadow(self) -> str:
        return diamond(self.plot, _SHADOW_INSETS.get(self.kind, 0))

    @cached_property
    def quarter_turns(self) -> int:
        """How far it turns at a time when idle, or 0. A long animal only turns about."""
        if not self.sprite.turns or self.kind not in ("animal", "baby", "keeper"):
            return 0
        animal = self.subject
        return 2 if isinstance(animal, AnimalState) and animal.width != animal.depth else 1

    def hides(self, other: "Figure") -> bool:
        return other.plot.is_behind(self.plot) and (
            on_screen(*self.plot.middle, self.height)[1] < on_screen(*other.plot.middle, -4)[1]
        )


def animals(estate: Estate, content: Catalogue) -> Iterator[Figure]:
    for animal in estate.placed:
        sprite = content.get(Sprite, content.get(Species, animal.species).sprite)
        cells = [estate.cells[at] for at in animal.footprint]
        yield Figure(
            f"animal-{animal.id}",
            "animal",
            Plot.of_cells(*animal.footprint[0], animal.width, animal.depth),
            sprite,
            art.href(content, sprite, facing(animal), animal.coat),
            scale=_ADULT_SCALE * effects.size(content, animal),
            afloat=all(content.get(Biome, cell.biome).water for cell in cells),
            subject=animal,
        )


def facing(animal: AnimalState) -> int:
    """Mostly towards us. A long animal lies along its cells."""
    if animal.width == animal.depth:
        return animal.serial % 2
    towards_us = 0 if animal.width > animal.depth else 1
    return towards_us if animal.serial % 4 else towards_us + 2


def buildings(estate: Estate, content: Catalogue, light: Light | None) -> Iterator[Figure]:
    for each in estate.buildings:
        sprite = content.get(Sprite, building_level(content, each.kind, each.level).sprite)
        plot, href = Plot.of_cells(each.x, each.y), seasons.href(content, sprite, light)
        yield Figure(
            f"building-{each.id}", "building", plot, sprite, href, _BUILDING_SCALE, subject=each
        )


def decorations(estate: Estate, content: Catalogue, light: Light | None) -> Iterator[Figure]:
    for each in estate.decorations:
        sprite = content.get(Sprite, content.get(DecorationKind, each.kind).sprite)
        yield Figure(
            f"decoration-{each.id}",
            "decoration",
            Plot.of_cells(each.x, each.y),
            sprite,
            seasons.href(content, sprite, light),
            _DECORATION_SCALE,
            afloat=content.get(Biome, estate.cells[each.x, each.y].biome).water,
            subject=each,
        )


def keeper(estate: Estate, content: Catalogue, key: str) -> Iterator[Figure]:
    """The player's avatar, beside the first ticket office."""
    sprite = content.get(Sprite, key)
    for gate in [each for each in estate.buildings if each.kind == Kind.TICKET_OFFICE][:1]:
        plot, href = Plot.around(gate.x - 0.8, gate.y - 0.02, 0.02), art.href(content, sprite, 1)
        yield Figure("keeper", "keeper", plot, sprite, href, _KEEPER_SCALE)


def babies(estate: Estate, content: Catalogue) -> Iterator[Figure]:
    places = [
        (nursery.x + across, nursery.y + down)
        for nursery in estate.buildings
        if nursery.kind == Kind.NURSERY
        for across, down in _PLAYGROUND
    ]
    for baby, at in zip(estate.animals_in(Whereabouts.NURSERY), places, strict=False):
        species = content.get(Species, baby.species)
        sprite = content.get(Sprite, species.sprite)
        scale = _BABY_SCALE * effects.size(content, baby) / max(species.width, species.depth)
        href = art.href(content, sprite, art.FACING_US, baby.coat)
        yield Figure(f"baby-{baby.id}", "baby", Plot.around(*at, 0.06), sprite, href, scale)


def scenery(
    estate: Estate,
    content: Catalogue,
    in_view: Sequence[Figure],
    light: Light | None = None,
    planting: Planting = TENDED,
) -> Iterator[Figure]:
    """The same plants at every visit. One that would hide something `in_view` gives way."""
    occupied = estate.occupants()
    for (x, y), cell in estate.cells.items():
        if (x, y) in occupied:
            continue
        biome, rng = content.get(Biome, cell.biome), seeded(estate.zoo.seed, "scenery", x, y)
        beds = rng.sample(_BEDS, rng.choice(planting.beds_sown))
        plants = iter(draw(rng, biome.scenery, len(biome.scenery), lambda each: each.weight))
        for index, (across, down) in enumerate(beds):
            plot = Plot.around(x + across, y + down, planting.radius)
            scale = planting.scale * rng.uniform(0.85, 1.15)
            for plant in plants:
                sprite = content.get(Sprite, plant.sprite)
                name, href = f"plant-{x}-{y}-{index}", seasons.href(content, sprite, light)
                figure = Figure(name, "plant", plot, sprite, href, scale, biome.water)
                if not any(figure.hides(other) for other in in_view):
                    yield figure
                    break
