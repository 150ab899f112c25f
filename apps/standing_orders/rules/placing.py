"""Choosing a cell for an animal: one that endangers nobody, and is the best for the layout."""

from collections import defaultdict
from collections.abc import Iterator

from apps.content.rules.catalogue import Catalogue
from apps.standing_orders.rules.messages import Hitch
from apps.zoo.rules import dangers, grid, scores
from apps.zoo.rules.habitats.content import needs_of
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.placement import Placement, plan_placement, size_of
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts

# Each takes a survey of the zoo, and orders run within the tick.
MOST_HABITATS_WEIGHED = 5


def safest_cell(estate: Estate, content: Catalogue, animal: AnimalState) -> Placement | Hitch:
    """In the habitat that makes the zoo most attractive: beside a free mate, or most fertile."""

    def merit(plan: Placement) -> tuple[bool, float]:
        return any(not estate.pair_of(mate) for mate in plan.mates), plan.comfort.fertility

    layout, by_habitat = survey(estate, content), defaultdict(list)
    for plan in placements(estate, content, animal):
        if not (plan.dangers or plan.prey):
            by_habitat[layout.habitat_at[plan.there.footprint[0]]].append(plan)
    if not by_habitat:
        return Hitch.NO_SAFE_CELL
    best = {habitat: max(plans, key=merit) for habitat, plans in by_habitat.items()}
    likeliest = sorted(
        best,
        key=lambda habitat: (*_promise(content, layout, habitat, animal), *merit(best[habitat])),
        reverse=True,
    )
    plans = [best[habitat] for habitat in likeliest[:MOST_HABITATS_WEIGHED]]
    if len(plans) == 1:
        return plans[0]
    return max(plans, key=lambda plan: (_score_after(estate, content, plan), *merit(plan)))


def is_a_loss(estate: Estate, content: Catalogue, plan: Placement) -> bool:
    """Whether the others would lose more appeal than it brings."""
    return _score_after(estate, content, plan) < _score(estate.copy(), content)


def placements(estate: Estate, content: Catalogue, animal: AnimalState) -> Iterator[Placement]:
    for corner in grid.free_blocks(grid.free_cells(estate), *size_of(content, animal)):
        yield plan_placement(estate, content, animal.id, *corner)


def _promise(
    content: Catalogue, layout: Layout, habitat: Habitat, animal: AnimalState
) -> tuple[bool, bool, bool]:
    """Whether it has its own kind there, nobody but companions, and room."""
    needs, exhibit = needs_of(content, animal.species), layout.exhibits.get(habitat.id)
    herds = set(exhibit.conditions.herds if exhibit else ())
    return (
        animal.species in herds,
        herds <= {animal.species, *needs.friends},
        layout.spare_room(habitat) >= needs.room,
    )


def _score_after(estate: Estate, content: Catalogue, plan: Placement) -> float:
    trial, there = estate.copy(), plan.there
    animal = next(each for each in trial.animals if each.serial == there.serial)
    animal.state, animal.x, animal.y = Whereabouts.PLACED, there.x, there.y
    animal.width, animal.depth = there.width, there.depth
    return _score(trial, content)


def _score(trial: Estate, content: Catalogue) -> float:
    """Rounded, so that two places that are worth the same are told apart by their mates."""
    dangers.reassess(trial, content)
    return round(scores.attractiveness(trial, content).score, 9)
