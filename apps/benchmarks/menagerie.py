"""A full-grown zoo, with all that moves in its picture. Only ever built on a scratch database."""

from itertools import product
from random import Random

from apps.benchmarks import district
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.game.operations.tick import run_tick
from apps.zoo.models import Zoo
from apps.zoo.operations.store import editing
from apps.zoo.rules import grid, land, lodging, purse, routine
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import Estate, Position, Source, Whereabouts, block

ANIMALS = 100
_HABITAT_WIDTH, _HABITAT_DEPTH = 4, 3
_ANIMALS_A_HABITAT = 7
# Long enough for the first visitors to have left, since those are the ones drawn.
_OPENING_TICKS = 3


def build_menagerie() -> Zoo:
    """After `set_up`. It has all the land, and its animals have room to wander."""
    content = live_content()
    district.settle_district(content, 1)
    zoo = Zoo.objects.get(serial=1)
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        _buy_all_land(estate, content)
        _stock(estate, content, seeded(zoo.seed, "menagerie"))
        # Unreviewed: animals need their ids before they can pair up.
        edit.store.save([estate], edit.tick)
        routine.review(estate, content)
        estate.zoo.drawing = estate.zoo.attractiveness
    for _ in range(_OPENING_TICKS):
        run_tick()
    return zoo


def _buy_all_land(estate: Estate, content: Catalogue) -> None:
    while land.cell_on_sale(estate, content):
        purse.grant(estate, land.cell_price(estate, content), 0)
        land.plan_cell_purchase(estate, content).apply(estate)


def _stock(estate: Estate, content: Catalogue, rng: Random) -> None:
    small = [each for each in content.offered(Species) if each.width == each.depth == 1]
    for cells in _habitats(estate):
        species = rng.choice(small)
        for at in cells:
            estate.cells[at].biome = max(species.habitats, key=lambda each: each.survival).biome
            estate.cells[at].temperature = species.ideal_temperature
        wanted = min(_ANIMALS_A_HABITAT, len(cells), ANIMALS - len(estate.placed))
        for x, y in rng.sample(cells, wanted):
            lodging.add_animal(
                estate, content, species.key, Source.RESCUE, Whereabouts.PLACED, x=x, y=y
            )


def _habitats(estate: Estate) -> list[list[Position]]:
    free, (width, depth) = grid.free_cells(estate), max(estate.cells)
    corners = product(range(1, width + 1, _HABITAT_WIDTH), range(1, depth + 1, _HABITAT_DEPTH))
    return [sorted(free.intersection(block(*at, _HABITAT_WIDTH, _HABITAT_DEPTH))) for at in corners]
