"""Putting an animal on the ground, or moving it, as one block."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import attempt
from apps.zoo.rules import breeding, dangers, grid, lodging
from apps.zoo.rules.comfort import Comfort, comfort_of
from apps.zoo.rules.content import Cause, Species
from apps.zoo.rules.state import AnimalState, Estate, Position, Whereabouts, block, copied


@dataclass(frozen=True)
class Placement:
    """`there` is the animal as it would stand; the rest says what the place is worth."""

    animal: AnimalState
    there: AnimalState
    comfort: Comfort
    dangers: list[Cause]
    prey: list[AnimalState]
    mates: list[AnimalState]

    @property
    def harmful(self) -> bool:
        """Being alone does not count: the first animal has no choice."""
        return bool(self.prey or set(self.dangers) - {Cause.ALONE})

    def apply(self, estate: Estate) -> AnimalState:
        animal, there = self.animal, self.there
        if animal.state != Whereabouts.PLACED:
            lodging.send(estate, animal, Whereabouts.PLACED)
        animal.x, animal.y, animal.width, animal.depth = there.x, there.y, there.width, there.depth
        return animal


def size_of(content: Catalogue, animal: AnimalState) -> tuple[int, int]:
    """A placed animal keeps its footprint, whatever is published for its species."""
    if animal.state == Whereabouts.PLACED:
        return animal.width, animal.depth
    species = content.get(Species, animal.species)
    return species.width, species.depth


def plan_placement(estate: Estate, content: Catalogue, animal_id: int, x: int, y: int) -> Placement:
    animal = estate.animal(animal_id)
    lodging.require_at_hand(estate, content, animal)
    width, depth = size_of(content, animal)
    there = copied(animal)
    there.x, there.y, there.width, there.depth = x, y, width, depth
    grid.require_room(estate, there.footprint, mover=animal)
    others = [other for other in estate.placed if other is not animal]
    columns = range(x - max((each.width for each in others), default=0), x + width + 1)
    beside = [each for each in others if each.x in columns and grid.cells_apart(there, each) <= 1]
    comfort = comfort_of(estate, content, there)
    return Placement(
        animal,
        there,
        comfort,
        dangers=list(dangers.of_the_place(content, there, comfort, others, hunters=beside)),
        prey=[other for other in beside if dangers.preys_on(content, there, other)],
        mates=[other for other in beside if not breeding.mismatch(content, there, other)],
    )


def best_place_beside(
    estate: Estate, content: Catalogue, mover: AnimalState, host: AnimalState
) -> Position | None:
    """The free, harmless place next to a placed animal where the mover would breed best."""
    if host.state != Whereabouts.PLACED:
        return None
    (x, y), (width, depth) = host.footprint[0], size_of(content, mover)
    around = block(x - width, y - depth, host.width + width + 1, host.depth + depth + 1)
    plans = {at: attempt(plan_placement, estate, content, mover.id, *at) for at in around}
    safe = {
        at: plan.comfort.fertility
        for at, plan in plans.items()
        if isinstance(plan, Placement) and not plan.harmful
    }
    return max(safe, key=safe.__getitem__, default=None)
