"""Advice on the layout. The survey says where to look, and only a few remedies are tried."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from apps.adviser.rules.case import Advice, Case, Limit
from apps.adviser.rules.trials import NoWay, Trial
from apps.core.rules.numbers import round_up
from apps.zoo.rules import grid
from apps.zoo.rules.content import Kind
from apps.zoo.rules.habitats import sites, welfare
from apps.zoo.rules.habitats.arranging import size_of
from apps.zoo.rules.habitats.content import DecorationKind, Role, needs_of
from apps.zoo.rules.habitats.decorating import is_unlocked
from apps.zoo.rules.habitats.layout import Exhibit, Resident, shop_factor
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.placement import plan_placement
from apps.zoo.rules.state import AnimalState, BuildingState, Position

# Habitats or herds looked into, and remedies tried for each, whatever the size of the zoo.
_MOST_CASES = 3
_MOST_TRIED = 2
# A longer list of steps would not be followed.
_MOST_STEPS = 4

Herd = Sequence[AnimalState]


def enrichment(case: Case) -> Iterator[Advice | None]:
    for exhibit in _most_lacking(case, "enrichment"):
        bored = [each for each in exhibit.animals if _lack(case, each, "enrichment")]
        fans = {
            kind: [each for each in bored if kind.key in needs_of(case.content, each.species).liked]
            for kind in sites.enrichment_for(case.estate, case.content, exhibit)
        }
        liked = [kind for kind in fans if fans[kind]]
        most_wanted = max(liked, key=lambda kind: _appeal(case, fans[kind]), default=None)
        for kind in dict.fromkeys(filter(None, [*liked[:1], most_wanted])):
            remedy = partial(_enrich, exhibit.habitat, kind)
            yield case.weigh(Limit.NO_ENRICHMENT, remedy, **_star(case, fans[kind]).named)


def room(case: Case) -> Iterator[Advice | None]:
    for exhibit in _most_lacking(case, "room"):
        cells = min(_MOST_STEPS, round_up(-case.layout.spare_room(exhibit.habitat)))
        for way in (_buy_a_plot, _annex_a_cell):
            remedy = partial(_enlarge, exhibit.habitat, way, cells)
            yield case.weigh(Limit.CROWDED, remedy, **_star(case, exhibit.animals).named)


def rehousing(case: Case) -> Iterator[Advice | None]:
    def lack(herd: Herd) -> float:
        parts = ("ground", "room", "group", "neighbours")
        return sum(_lack(case, each, part) for each in herd for part in parts)

    herds = [herd for exhibit in case.layout.exhibits.values() for herd in _herds(exhibit).values()]
    for herd in sorted(filter(lack, herds), key=lack, reverse=True)[:_MOST_CASES]:
        home, named = _resident(case, herd[0]).exhibit, herd[0].named
        predators = sorted(home.conditions.predators - {herd[0].species})
        feared = predators or welfare.feared_next_door(
            case.content, herd[0].species, home.conditions
        )
        for to, remedy in _ways_out(case, herd):
            limit = Limit.AWAY_FROM_HERD if _kin_in(case, to, herd[0]) else Limit.WRONG_HABITAT
            yield case.weigh(Limit.FRIGHTENED if feared else limit, remedy, **named)
        for predator in predators[:1]:
            for _, remedy in islice(_ways_out(case, _herds(home)[predator]), _MOST_TRIED):
                yield case.weigh(Limit.FRIGHTENED, remedy, **named)


def walk(case: Case) -> Iterator[Advice | None]:
    """With the cheapest amenity, and with those that reach farthest, locked or not."""
    kinds = [kind for kind in case.content.offered(DecorationKind) if kind.role == Role.AMENITY]
    kinds.sort(key=lambda kind: kind.price)
    at_hand = [kind for kind in kinds if is_unlocked(case.estate, kind)]
    widest = (max(some, key=lambda kind: kind.reach) for some in (at_hand, kinds) if some)
    worth_trying = dict.fromkeys([*at_hand[:1], *widest])
    for exhibit in sites.longest_walks(case.layout)[:_MOST_TRIED]:
        for kind in worth_trying:
            if at := sites.amenity_site(case.estate, case.layout, kind, exhibit):
                remedy = partial(Trial.decorate, kind=kind, at=at)
                yield case.weigh(Limit.LONG_WALK, remedy, **_star(case, exhibit.animals).named)


def gift_shop(case: Case) -> Iterator[Advice | None]:
    custom = partial(shop_factor, case.content, case.layout)
    shops = [each for each in case.estate.buildings if each.kind == Kind.GIFT_SHOP]
    if shop := min(shops, key=lambda each: custom((each.x, each.y)), default=None):
        yield from _relocate(case, Limit.SHOP_OUT_OF_THE_WAY, shop, custom)


def gate(case: Case) -> Iterator[Advice | None]:
    """Towards the habitats that would lose most by a walk, as the crow flies."""
    layout, exhibits = case.layout, case.layout.exhibits.values()
    stakes = [(layout.draw_of(each.habitat) / each.walk_factor, each) for each in exhibits]

    def nearness(at: Position) -> float:
        return -sum(
            stake * min(abs(at[0] - x) + abs(at[1] - y) for x, y in exhibit.habitat.cells)
            for stake, exhibit in stakes
        )

    offices = [each for each in case.estate.buildings if each.kind == Kind.TICKET_OFFICE]
    if offices and sites.longest_walks(layout):
        office = min(offices, key=lambda each: nearness((each.x, each.y)))
        yield from _relocate(case, Limit.FAR_FROM_THE_GATE, office, nearness)


def _relocate(
    case: Case, limit: Limit, building: BuildingState, merit: Callable[[Position], float]
) -> Iterator[Advice | None]:
    """To a free cell that no habitat will miss, or in exchange for another sort of building."""
    others = {(each.x, each.y) for each in case.estate.buildings if each.kind != building.kind}
    merits = {at: merit(at) for at in sorted(grid.free_cells(case.estate) | others)}
    now = merit((building.x, building.y))
    better = sorted((at for at in merits if merits[at] > now), key=lambda at: -merits[at])
    possible = (at for at in better if at in others or sites.can_spare(case.layout, at))
    for at in islice(possible, _MOST_CASES):
        yield case.weigh(limit, partial(Trial.rearrange, start=(building.x, building.y), to=at))


def _resident(case: Case, animal: AnimalState) -> Resident:
    return case.layout.residents[animal.serial]


def _appeal(case: Case, animals: Herd) -> float:
    return sum(_resident(case, animal).appeal for animal in animals)


def _star(case: Case, animals: Herd) -> AnimalState:
    return max(animals, key=lambda animal: _resident(case, animal).appeal)


def _lack(case: Case, animal: AnimalState, part: str) -> float:
    """What it misses of one part of welfare, weighed by its appeal."""
    resident = _resident(case, animal)
    return resident.appeal * (1 - float(getattr(resident.parts, part)))


def _most_lacking(case: Case, part: str) -> list[Exhibit]:
    def lack(exhibit: Exhibit) -> float:
        return sum(_lack(case, animal, part) for animal in exhibit.animals)

    return sorted(filter(lack, case.layout.exhibits.values()), key=lack, reverse=True)[:_MOST_CASES]


def _herds(exhibit: Exhibit) -> dict[str, list[AnimalState]]:
    herds = defaultdict(list)
    for animal in exhibit.animals:
        herds[animal.species].append(animal)
    return herds


def _kin_in(case: Case, habitat: Habitat, animal: AnimalState) -> bool:
    exhibit = case.layout.exhibits.get(habitat.id)
    return exhibit is not None and animal.species in exhibit.conditions.herds


def _ways_out(case: Case, herd: Herd) -> Iterator[tuple[Habitat, Callable[[Trial], object]]]:
    """Where it could go, and how: all together if it is small, or one of it, or by a swap."""
    estate, others = case.estate, sites.other_habitats(case.layout, herd[0])
    first = min(herd, key=lambda each: estate.pair_of(each) is not None)
    liveable = (to for to in others if sites.safe_cell_in(estate, case.content, to, first))
    for to in islice(liveable, _MOST_TRIED):
        yield to, partial(_move_all, herd if len(herd) <= _MOST_STEPS else [first], to)
    for to in others[:1]:
        if _kin_in(case, to, first) and (other := _to_swap_with(case, first, to)):
            yield to, partial(Trial.rearrange, start=first.footprint[0], to=other.footprint[0])


def _to_swap_with(case: Case, animal: AnimalState, there: Habitat) -> AnimalState | None:
    """One that would join its own kind too, if there is one, and that has no mate to leave."""
    home = _resident(case, animal).exhibit.habitat
    strangers = (
        other
        for other in case.layout.exhibits[there.id].animals
        if other.species != animal.species and size_of(other) == size_of(animal)
    )
    return max(
        strangers,
        key=lambda other: (_kin_in(case, home, other), not case.estate.pair_of(other)),
        default=None,
    )


def _move_all(herd: Herd, to: Habitat, trial: Trial) -> None:
    estate, content = trial.estate, trial.content
    for animal in herd:
        if (at := sites.safe_cell_in(estate, content, to, estate.animal(animal.id))) is None:
            raise NoWay
        trial.place(animal.id, plan_placement(estate, content, animal.id, *at))


def _enrich(habitat: Habitat, kind: DecorationKind, trial: Trial) -> None:
    at = (
        sites.enrichment_site(trial.estate, habitat)
        or _buy_a_plot(habitat, trial)
        or _annex_a_cell(habitat, trial)
    )
    if at is None:
        raise NoWay
    trial.decorate(kind, at)


def _enlarge(
    habitat: Habitat, way: Callable[[Habitat, Trial], Position | None], cells: int, trial: Trial
) -> None:
    """By so many cells, or as many as can be had."""
    for _ in range(cells):
        if way(habitat, trial) is None:
            break
    if not trial.steps:
        raise NoWay


def _buy_a_plot(habitat: Habitat, trial: Trial) -> Position | None:
    layout = trial.survey()
    at = sites.plot_for(
        trial.estate, trial.content, layout, layout.habitat_at[_anchor(habitat, trial)]
    )
    return at and trial.buy_cell(at)


def _annex_a_cell(habitat: Habitat, trial: Trial) -> Position | None:
    def annex() -> Position | None:
        layout = trial.survey()
        return sites.annex_for(trial.estate, layout, layout.habitat_at[_anchor(habitat, trial)])

    # The workshop takes a cell too, which may be the very one.
    if annex() is None:
        return None
    trial.require(Kind.BIOME_WORKSHOP)
    if at := annex():
        trial.landscape(at, habitat.biome)
        return at
    raise NoWay


def _anchor(habitat: Habitat, trial: Trial) -> Position:
    """A cell that stays in the habitat while it changes: one with an animal on it."""
    taken = {at for animal in trial.estate.placed for at in animal.footprint}
    return next(at for at in habitat.cells if at in taken)
