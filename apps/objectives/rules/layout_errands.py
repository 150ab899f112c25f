"""The next thing to do towards a goal of the layout. Each errand names its very cell.

None undoes another: land, decorations and animals are only added, and a move must raise welfare.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from apps.core.rules.refusals import Refusal, attempt, why_not
from apps.objectives.rules import errands
from apps.objectives.rules.errands import Errand, Task, saving
from apps.objectives.rules.goals import Goal, Situation
from apps.objectives.rules.messages import Detour, Hold
from apps.zoo.rules import dangers, facilities, grid, land
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.habitats import sites
from apps.zoo.rules.habitats.content import DecorationKind, Role, needs_of
from apps.zoo.rules.habitats.decorating import is_unlocked, plan_unlocking
from apps.zoo.rules.habitats.layout import Exhibit, Layout, survey
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.habitats.tips import Help, tips_for
from apps.zoo.rules.state import AnimalState, Position, Whereabouts, block
from apps.zoo.rules.tuning import CareTuning, LandTuning

# Of each sort of thing. Every screen shows an errand, so finding one must be quick.
_MOST_TRIED = 4


def towards(now: Situation, goal: str) -> Errand:
    """The first that can be run now; else the first to wait for; else the player's own eye."""
    if not now.estate.placed:
        return errands.first_animal(now)
    held = []
    for errand in islice(filter(None, _WAYS[goal](now)), _MOST_TRIED):
        if errand.hold is None:
            return errand
        held.append(errand)
    return held[0] if held else Errand(Task.ARRANGE, Refusal(Hold.NEEDS_REARRANGING))


def _enrich(now: Situation) -> Iterator[Errand | None]:
    for exhibit in now.layout.exhibits.values():
        lacking = [each.species for each in exhibit.animals if not now.is_enriched(each)]
        liked = {key for species in lacking for key in needs_of(now.content, species).liked}
        kinds = sites.enrichment_for(now.estate, now.content, exhibit)
        if kind := next((kind for kind in kinds if kind.key in liked), None):
            yield _add_enrichment(now, exhibit.habitat, kind)
    if all(map(now.is_enriched, now.estate.placed)):
        yield _found_a_habitat(now)


def _name(now: Situation) -> Iterator[Errand | None]:
    for habitat in sorted(now.layout.habitats, key=now.layout.draw_of, reverse=True):
        if not habitat.name:
            yield Errand(Task.NAME_HABITAT, habitat=habitat.id)


def _add_amenity(now: Situation) -> Iterator[Errand | None]:
    estate, layout = now.estate, now.layout
    kinds = [kind for kind in now.content.offered(DecorationKind) if kind.role == Role.AMENITY]
    [farthest, *_] = sites.longest_walks(layout) or layout.exhibits.values()
    for kind in sorted(kinds, key=lambda kind: (not is_unlocked(estate, kind), kind.price)):
        if at := sites.amenity_site(estate, layout, kind, farthest):
            yield _decorate(now, kind, at)
            return
    if kinds and land.cell_on_sale(estate, now.content):
        yield replace(errands.buy_cell(now), detour=Detour.NO_ROOM_FOR_IT)


def _add_companion(now: Situation) -> Iterator[Errand | None]:
    to_be_had, hosts = _to_be_had(now), 0
    for exhibit in sorted(now.layout.exhibits.values(), key=lambda each: -each.conditions.room):
        herds = exhibit.conditions.herds
        friendly = {
            needs.species
            for needs in (needs_of(now.content, key) for key in to_be_had)
            if needs.friends & herds.keys() and herds.get(needs.species, 0) < needs.largest_group
        }
        if friendly and not exhibit.conditions.predators:
            hosts += 1
            yield _bring(now, exhibit.habitat, friendly)
    if not hosts:
        yield _found_a_habitat(now)


def _unlock_one(now: Situation) -> Iterator[Errand | None]:
    liked = {key for species in now.species_shown for key in needs_of(now.content, species).liked}
    kinds = now.content.offered(DecorationKind)
    locked = [kind for kind in kinds if not (kind.is_won or is_unlocked(now.estate, kind))]
    if locked:
        yield _unlock(now, min(locked, key=lambda k: (k.research_points, k.key not in liked)))


def _raise_the_best(now: Situation) -> Iterator[Errand | None]:
    residents = now.layout.residents
    return _help(now, sorted(now.estate.placed, key=lambda each: -residents[each.serial].welfare))


def _add_thriving(now: Situation) -> Iterator[Errand | None]:
    failing = [each for each in now.layout.exhibits.values() if not now.thrives(each)]
    failing.sort(key=now.layout.welfare_in, reverse=True)
    return _help(now, chain.from_iterable(exhibit.animals for exhibit in failing))


def _help(now: Situation, animals: Iterable[AnimalState]) -> Iterator[Errand | None]:
    """What the tips of the first few herds ask for. If nothing can be done, a new habitat."""
    herds: dict[tuple[int, str], list[AnimalState]] = {}
    for animal in animals:
        home = now.layout.residents[animal.serial].exhibit.habitat
        herds.setdefault((home.id, animal.species), []).append(animal)
    helped = False
    for (habitat_id, _), herd in islice(herds.items(), _MOST_TRIED):
        for errand in filter(None, _follow_tips(now, now.layout.exhibits[habitat_id], herd)):
            helped = True
            yield errand
    if not helped:
        yield _found_a_habitat(now)


def _follow_tips(
    now: Situation, exhibit: Exhibit, herd: list[AnimalState]
) -> Iterator[Errand | None]:
    home = exhibit.habitat
    # Moving one of a pair would part it, and moving the only animal would empty the habitat.
    singles = [each for each in herd if exhibit.animals[1:] and not now.estate.pair_of(each)]
    for tip in tips_for(now.estate, now.content, now.layout, herd[0]):
        match tip.help:
            case Help.ENRICHMENT:
                kind = now.content.get(DecorationKind, tip.params["decoration"])
                yield _add_enrichment(now, home, kind)
            case Help.MORE_ROOM:
                yield _enlarge(now, home)
            case Help.LARGER_GROUP:
                yield _bring(now, home, _to_be_had(now) & {herd[0].species})
            case Help.COMPANION:
                friends = needs_of(now.content, herd[0].species).friends
                yield _bring(now, home, _to_be_had(now) & friends)
            case _ if singles:
                yield _rehouse(now, singles.pop())


def _unlock(now: Situation, kind: DecorationKind) -> Errand:
    hold = why_not(plan_unlocking, now.estate, now.content, kind.key)
    return Errand(Task.UNLOCK, hold, decoration=kind.key)


def _decorate(now: Situation, kind: DecorationKind, at: Position) -> Errand:
    if not is_unlocked(now.estate, kind):
        return _unlock(now, kind)
    return Errand(Task.DECORATE, saving(now, kind.price), decoration=kind.key, cell=at)


def _add_enrichment(now: Situation, habitat: Habitat, kind: DecorationKind) -> Errand | None:
    at = sites.enrichment_site(now.estate, habitat)
    return _decorate(now, kind, at) if at else _enlarge(now, habitat)


def _enlarge(now: Situation, habitat: Habitat) -> Errand | None:
    """With a cell on sale, or a neighbour's; else by giving a neighbour one to spare."""
    estate, layout, why = now.estate, now.layout, Detour.HABITAT_TOO_SMALL
    if plot := sites.plot_for(estate, now.content, layout, habitat):
        return replace(errands.buy_cell(now), cell=plot, detour=why)
    if annex := sites.annex_for(estate, layout, habitat):
        return replace(_landscape(now, annex, habitat.biome), detour=why)
    around = {side for at in habitat.cells for side in grid.sides_of(at)}
    plots = [at for at in _plots(now) if at in around]
    for at in sorted(grid.free_cells(estate) & around - {*habitat.cells}):
        if layout.spare_room(neighbour := layout.habitat_at[at]) < 1:
            plots += filter(None, [sites.plot_for(estate, now.content, layout, neighbour)])
    return replace(errands.buy_cell(now), cell=plots[0], detour=why) if plots else None


def _landscape(now: Situation, at: Position, biome: str) -> Errand:
    if not facilities.units(now.estate, Kind.BIOME_WORKSHOP):
        return errands.add_unit(now, Kind.BIOME_WORKSHOP)
    hold = saving(now, now.content.one(LandTuning).biome_price)
    return Errand(Task.LANDSCAPE, hold, cell=at, biome=biome)


def _to_be_had(now: Situation) -> set[str]:
    """The species that a lab may sell the zoo, and those that it has yet to place."""
    waiting = (a for a in now.estate.animals if a.state != Whereabouts.PLACED and not a.listed)
    return {each.species for each in errands.offers_within_reach(now)} | {
        each.species for each in waiting
    }


def _bring(now: Situation, habitat: Habitat, among: set[str]) -> Errand | None:
    """An animal of one of these species, to live there."""
    estate, content = now.estate, now.content
    if among and not sites.enrichment_site(estate, habitat):
        return _enlarge(now, habitat)
    fitting = {
        key for key in among if sites.safe_cell_in(estate, content, habitat, sites.newcomer(key))
    }
    if not fitting:
        return None
    errand = errands.add_species(now, fitting)
    if errand.task != Task.PLACE or errand.animal is None:
        return errand
    at = sites.safe_cell_in(estate, content, habitat, errand.animal)
    return replace(errand, cell=at) if at else None


def _rehouse(now: Situation, animal: AnimalState) -> Errand | None:
    def total(layout: Layout) -> float:
        return sum(resident.welfare for resident in layout.residents.values())

    for habitat in sites.other_habitats(now.layout, animal)[:_MOST_TRIED]:
        if at := sites.safe_cell_in(now.estate, now.content, habitat, animal):
            trial = now.estate.copy()
            moved = trial.animal(animal.id)
            moved.x, moved.y = at
            dangers.reassess(trial, now.content)
            safe = all(
                a.dangers.keys() <= now.estate.animal(a.id).dangers.keys() for a in trial.placed
            )
            if safe and total(survey(trial, now.content)) >= total(now.layout) + 1:
                return Errand(Task.REHOUSE, animal=animal, cell=at)
    return None


def _found_a_habitat(now: Situation) -> Errand | None:
    """Bring an animal to an empty one that is large enough or can grow; or else make one."""
    layout, to_be_had = now.layout, _to_be_had(now)
    species = sorted(to_be_had - now.species_shown or to_be_had)
    edge = {side for at in _plots(now) for side in grid.sides_of(at)}
    empty = [each for each in layout.habitats if each.id not in layout.exhibits]
    for habitat in sorted(empty, key=layout.spare_room, reverse=True):
        room = layout.spare_room(habitat) if edge.isdisjoint(habitat.cells) else math.inf
        at_home = {
            key
            for key in to_be_had
            if _best_biome(now, key) == habitat.biome and _room_to_thrive(now, key) <= room
        }
        if errand := _bring(now, habitat, at_home - now.species_shown or at_home):
            return errand
    errand = _carve_out(now, species, edge) if species else None
    return errand and replace(errand, detour=Detour.NEW_HABITAT)


def _carve_out(now: Situation, species: list[str], edge: set[Position]) -> Errand | None:
    """A cell of a new biome on the edge of the land, where it can grow, and within company."""
    estate, reach = now.estate, now.content.one(CareTuning).company_cells
    if not facilities.units(estate, Kind.BIOME_WORKSHOP):
        return errands.add_unit(now, Kind.BIOME_WORKSHOP)
    spots = (at for animal in estate.placed for at in animal.footprint)
    side = 2 * reach + 1
    near = {at for x, y in spots for at in block(x - reach, y - reach, side, side)}
    free = sorted(grid.free_cells(estate) & edge & near, reverse=True)
    for at in islice((at for at in free if sites.can_spare(now.layout, at)), _MOST_TRIED):
        around = (estate.cells.get(each) for each in (at, *grid.sides_of(at)))
        taken = {cell.biome for cell in around if cell}
        for key in species:
            biome = _best_biome(now, key)
            if biome and biome not in taken and _could_live(now, key, at, biome):
                return _landscape(now, at, biome)
    plot = next((at for at in _plots(now) if at in near), None)
    return replace(errands.buy_cell(now), cell=plot) if plot else None


def _could_live(now: Situation, species: str, at: Position, biome: str) -> bool:
    """On that cell, once it has been given the biome."""
    content = now.content
    funded = replace(now.estate.zoo, coins=content.one(LandTuning).biome_price)
    trial = replace(now.estate, zoo=funded, cells=dict(now.estate.cells), bookings=[])
    if isinstance(change := attempt(land.plan_biome_change, trial, content, *at, biome), Refusal):
        return False
    change.apply(trial)
    habitat = Habitat(0, "", biome, (at,))
    return sites.safe_cell_in(trial, content, habitat, sites.newcomer(species)) is not None


def _plots(now: Situation) -> list[Position]:
    return [(cell.x, cell.y) for cell in land.cells_on_sale(now.estate, now.content)]


def _room_to_thrive(now: Situation, species: str) -> float:
    needs = needs_of(now.content, species)
    return needs.room * needs.smallest_group


def _best_biome(now: Situation, species: str) -> str | None:
    scores = now.content.get(Species, species).habitats
    return max(scores, key=lambda each: (each.survival, each.breeding)).biome if scores else None


_WAYS: dict[str, Callable[[Situation], Iterator[Errand | None]]] = {
    Goal.ANIMALS_ENRICHED: _enrich,
    Goal.HABITATS_NAMED: _name,
    Goal.AMENITIES: _add_amenity,
    Goal.COMPANIONS: _add_companion,
    Goal.DECORATIONS_UNLOCKED: _unlock_one,
    Goal.BEST_WELFARE: _raise_the_best,
    Goal.THRIVING_HABITATS: _add_thriving,
}
GOALS = frozenset(_WAYS)
