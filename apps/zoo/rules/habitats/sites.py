"""Cells worth trying for a building, a decoration, more room or an animal, found without trials."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules import dangers, grid, land
from apps.zoo.rules.comfort import comfort_of, comfort_on
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import DecorationKind, needs_of
from apps.zoo.rules.habitats.decorating import is_unlocked
from apps.zoo.rules.habitats.layout import Exhibit, Layout
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.habitats.walks import edges_of
from apps.zoo.rules.placement import size_of
from apps.zoo.rules.state import AnimalState, Estate, Position, Source, Whereabouts, block


def building_site(estate: Estate, layout: Layout) -> Position | None:
    """A free cell that no habitat will miss, if there is one, and far from the animals."""
    free = sorted(sorted(grid.free_cells(estate)), key=_distance_to(estate.placed), reverse=True)
    return next((at for at in free if can_spare(layout, at)), free[0] if free else None)


def can_spare(layout: Layout, at: Position) -> bool:
    """Whether the animals of its habitat, if any, would keep their room and stay together."""
    habitat = layout.habitat_at[at]
    if habitat.id not in layout.exhibits:
        return True
    return layout.spare_room(habitat) >= 1 and _in_one_piece({*habitat.cells} - {at})


def enrichment_site(estate: Estate, habitat: Habitat) -> Position | None:
    """Far from the animals, which need their neighbouring cells for mates."""
    free = sorted(grid.free_cells(estate).intersection(habitat.cells))
    return max(free, key=_distance_to(estate.placed), default=None)


def enrichment_for(estate: Estate, content: Catalogue, exhibit: Exhibit) -> list[DecorationKind]:
    """What its animals like and lack, and its ground allows: the unlocked first, then by price."""
    home = exhibit.conditions
    liked = {key for species in home.herds for key in needs_of(content, species).liked}
    kinds = (content.get(DecorationKind, key) for key in sorted(liked - home.enrichment))
    possible = (each for each in kinds if exhibit.habitat.biome in each.biomes and not each.retired)
    return sorted(possible, key=lambda kind: (not is_unlocked(estate, kind), kind.price))


def longest_walks(layout: Layout) -> list[Exhibit]:
    """By how much appeal the walk takes from each."""

    def lost(exhibit: Exhibit) -> float:
        return layout.draw_of(exhibit.habitat) * (1 / exhibit.walk_factor - 1)

    return sorted((each for each in layout.exhibits.values() if each.steps), key=lost, reverse=True)


def amenity_site(
    estate: Estate, layout: Layout, kind: DecorationKind, to: Exhibit
) -> Position | None:
    """The free cell on a walkway that reaches the most of the walk to this exhibit."""
    walks = layout.walks
    route = walks.route_to(walks.nearest_corner(to.habitat.cells))
    edges = {(min(ends), max(ends)) for ends in pairwise(route)}
    tiring = (edges & walks.walkways) - walks.restful

    def merit(at: Position) -> tuple[int, bool, bool]:
        # A cell's corners run from one less than its own coordinates.
        xs, ys = (range(each - 1 - kind.reach, each + 1 + kind.reach) for each in at)
        reached = sum(all(x in xs and y in ys for x, y in edge) for edge in tiring)
        habitat = layout.habitat_at[at]
        return reached, habitat.id not in layout.exhibits, layout.spare_room(habitat) >= 1

    sites = [
        at
        for at in sorted(grid.free_cells(estate))
        if estate.cells[at].biome in kind.biomes
        and not walks.walkways.isdisjoint(edge for edge, _ in edges_of(at))
    ]
    return max(sites, key=merit, default=None)


def plot_for(
    estate: Estate, content: Catalogue, layout: Layout, habitat: Habitat
) -> Position | None:
    """A cell on sale that would join the habitat."""
    plots = land.cells_on_sale(estate, content)
    alike = [(cell.x, cell.y) for cell in plots if cell.biome == habitat.biome]
    return next(_joining(layout, habitat, alike), None)


def annex_for(estate: Estate, layout: Layout, habitat: Habitat) -> Position | None:
    """A free cell that a neighbour can spare, and that a change of biome would add."""
    outside = sorted(grid.free_cells(estate).difference(habitat.cells))
    return next((at for at in _joining(layout, habitat, outside) if can_spare(layout, at)), None)


def safe_cell_in(
    estate: Estate, content: Catalogue, habitat: Habitat, animal: AnimalState
) -> Position | None:
    """Where it would endanger nobody, as near its own kind as can be. It need not be at hand."""
    width, depth = size_of(content, animal)
    others = [other for other in estate.placed if other is not animal]
    kin = [other for other in others if other.species == animal.species]
    kin = [other for other in kin if other.footprint[0] in habitat.cells] or kin
    free = grid.free_cells(estate).intersection(habitat.cells)
    for x, y in sorted(grid.free_blocks(free, width, depth), key=_distance_to(kin or others)):
        there = replace(animal, x=x, y=y, width=width, depth=depth)
        comfort = comfort_of(estate, content, there)
        if (
            comfort.safe
            and not any(dangers.of_the_place(content, there, comfort, others, hunters=others))
            and not any(dangers.preys_on(content, there, other) for other in others)
        ):
            return x, y
    return None


def other_habitats(layout: Layout, animal: AnimalState) -> list[Habitat]:
    """For a placed animal: those that hold its species first, then those with the most room."""

    def promise(habitat: Habitat) -> tuple[bool, float]:
        exhibit = layout.exhibits.get(habitat.id)
        has_kin = exhibit is not None and animal.species in exhibit.conditions.herds
        return has_kin, layout.spare_room(habitat)

    home = layout.residents[animal.serial].exhibit.habitat
    return sorted((each for each in layout.habitats if each is not home), key=promise, reverse=True)


def has_room_for(estate: Estate, content: Catalogue, layout: Layout, species: Species) -> bool:
    """Whether one more could stand on safe ground, in a habitat that it would not crowd."""
    free, wanted = grid.free_cells(estate), needs_of(content, species.key).room
    size = species.width, species.depth
    return any(
        comfort_on(content, species, [estate.cells[at] for at in block(*corner, *size)]).safe
        for habitat in layout.habitats
        if layout.spare_room(habitat) >= wanted
        for corner in grid.free_blocks(free.intersection(habitat.cells), *size)
    )


def newcomer(species: str) -> AnimalState:
    """A stand-in for an animal that the zoo does not own yet."""
    return AnimalState(0, 0, 0, species, "", "", Source.LAB, Whereabouts.RECEPTION, 0)


def _joining(layout: Layout, habitat: Habitat, cells: Iterable[Position]) -> Iterator[Position]:
    """Those that touch it, on the most sides first, and would let no other animals in."""
    sides_shared = {}
    for at in cells:
        around = [each for side in grid.sides_of(at) if (each := layout.habitat_at.get(side))]
        merged = {each.id for each in around if each.biome == habitat.biome}
        if habitat.id in merged and layout.exhibits.keys().isdisjoint(merged - {habitat.id}):
            sides_shared[at] = around.count(habitat)
    return iter(sorted(sides_shared, key=sides_shared.__getitem__, reverse=True))


def _distance_to(animals: Iterable[AnimalState]) -> Callable[[Position], int]:
    spots = [spot for animal in animals for spot in animal.footprint]
    return lambda at: min((abs(at[0] - x) + abs(at[1] - y) for x, y in spots), default=0)


def _in_one_piece(cells: set[Position]) -> bool:
    reached = [cells.pop()] if cells else []
    for at in reached:
        sides = cells.intersection(grid.sides_of(at))
        cells -= sides
        reached.extend(sides)
    return not cells
