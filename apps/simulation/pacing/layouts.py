"""What laying out is worth to the scripted player's zoo."""

from collections import Counter

from apps.adviser.queries import catchment_of, surroundings_of
from apps.adviser.rules.forecast import takings_of
from apps.cities.queries import next_sky
from apps.content.rules.catalogue import Catalogue
from apps.simulation.rules.designs import in_rows
from apps.simulation.rules.layout_search import LayoutSearch
from apps.world.queries import the_world
from apps.zoo.queries import estate_of, zoo_with_site

SEARCH_STEPS = 2000


def takings_by_layout(zoo_id: int, content: Catalogue) -> dict[str, int]:
    """For a game day, with the same land, buildings and animals."""
    world, zoo, estate = the_world(), zoo_with_site(zoo_id), estate_of(zoo_id)
    around = surroundings_of(zoo, catchment_of(zoo, next_sky(content, world)))
    packed = in_rows(estate, content, Counter(animal.species for animal in estate.placed))
    layouts = {"in_rows": packed, "own": estate, "searched": packed}
    if packed.placed:
        search = LayoutSearch(packed, content, around, world.seed)
        layouts["searched"] = search.run(SEARCH_STEPS).estate
    return {name: round(takings_of(each.copy(), content, around)) for name, each in layouts.items()}
