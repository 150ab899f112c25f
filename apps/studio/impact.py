"""What other content would do to the zoos that exist."""

from collections import Counter
from dataclasses import dataclass, field

from apps.content.queries import live_content, live_tables
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.changes import changes_between
from apps.content.rules.packs import Tables
from apps.core.reading import snapshot
from apps.core.rules.batches import batches_of
from apps.zoo.models import Zoo
from apps.zoo.queries import Loader
from apps.zoo.rules import dangers
from apps.zoo.rules.content import BuildingKind, Species
from apps.zoo.rules.tuning import CareTuning

# The page must answer while a designer waits; a larger world is sampled.
MOST_ZOOS = 2000
_BATCH = 500
_CAN_ENDANGER = {BuildingKind.table, CareTuning.table, Species.table}


@dataclass
class Impact:
    """Among `looked_at` zoos out of `total`. `causes` counts animals by species and cause."""

    total: int = 0
    looked_at: int = 0
    zoos: int = 0
    animals: int = 0
    causes: Counter[tuple[str, str]] = field(default_factory=Counter)


def impact_of(tables: Tables) -> Impact:
    """The engine's own judgement of each animal, under the live content and then under `tables`."""
    if _CAN_ENDANGER.isdisjoint(change.table for change in changes_between(live_tables(), tables)):
        return Impact()
    live, other = live_content(), Catalogue(tables)
    with snapshot():
        every = list(Zoo.objects.order_by("serial").values_list("pk", flat=True))
        sample = every[:: -(-len(every) // MOST_ZOOS) or 1]
        impact = Impact(len(every), len(sample))
        for batch in batches_of(_BATCH, sample):
            loader = Loader()
            for estate in loader.estates(loader.zoos.load_matching(["id"], id=batch)):
                dangers.reassess(estate, live)
                before = {animal.id: set(animal.dangers) for animal in estate.animals}
                dangers.reassess(estate, other)
                new = [
                    (animal.species, causes)
                    for animal in estate.animals
                    if (causes := set(animal.dangers) - before[animal.id])
                ]
                impact.zoos += bool(new)
                impact.animals += len(new)
                impact.causes.update(
                    (species, cause) for species, causes in new for cause in causes
                )
    return impact
