"""What threatens an animal, and when it kills."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.zoo.rules import facilities, feeding, grid, lodging, respites
from apps.zoo.rules.comfort import Comfort, comfort_of
from apps.zoo.rules.content import Cause, Danger, Kind, Species
from apps.zoo.rules.messages import ZooEvent
from apps.zoo.rules.state import AnimalState, Estate, Source, Whereabouts, ZooState
from apps.zoo.rules.tuning import CareTuning

# The journal already says that the animal is ready, or born.
_UNANNOUNCED = (Cause.BABY_NOT_PLACED, Cause.ADULT_NOT_PLACED, Cause.BABY_UNSOLD)


def hunts(content: Catalogue, animal: AnimalState) -> bool:
    return animal.source == Source.ZOO and content.get(Species, animal.species).predator


def preys_on(content: Catalogue, hunter: AnimalState, other: AnimalState) -> bool:
    return (
        hunter.species != other.species
        and hunts(content, hunter)
        and grid.cells_apart(hunter, other) == 1
    )


def of_the_place(
    content: Catalogue,
    animal: AnimalState,
    comfort: Comfort,
    others: Iterable[AnimalState],
    hunters: Sequence[AnimalState],
) -> Iterator[Cause]:
    """`hunters` need only hold those of the others that hunt."""
    company = content.one(CareTuning).company_cells
    for other in others:
        if other is not animal and grid.cells_apart(animal, other) <= company:
            break
    else:
        yield Cause.ALONE
    if hunters and any(preys_on(content, hunter, animal) for hunter in hunters):
        yield Cause.PREDATOR
    if not comfort.bearable_temperature:
        yield Cause.TEMPERATURE
    if not comfort.bearable_biome:
        yield Cause.BIOME


def reassess(estate: Estate, content: Catalogue) -> None:
    """Start the dangers whose cause has appeared, and stop those whose cause has gone."""
    placed, fed = estate.placed, feeding.fed_serials(estate, content)
    hunters = [animal for animal in placed if hunts(content, animal)]
    research = facilities.highest_level(estate, Kind.RESEARCH)
    # Company is sought from the previous arrival on: neighbours tend to have come together.
    others = deque(placed[-1:] + placed[:-1])
    for animal in estate.animals:
        survival = 0.0
        if animal.state == Whereabouts.PLACED:
            comfort = comfort_of(estate, content, animal)
            survival = comfort.survival
            causes = [
                *of_the_place(content, animal, comfort, others, hunters),
                *_of_poor_care(content, animal, fed, research),
            ]
            others.rotate(-1)
        else:
            causes = list(_of_waiting(estate.zoo, animal))
        _face(estate, content, animal, causes, survival)


def reassess_waiting(estate: Estate, content: Catalogue) -> None:
    """The same, when nothing has changed on the ground."""
    for animal in estate.animals:
        if animal.x is None:
            _face(estate, content, animal, list(_of_waiting(estate.zoo, animal)), 0)


def _face(
    estate: Estate, content: Catalogue, animal: AnimalState, causes: list[Cause], survival: float
) -> None:
    if causes or animal.dangers:
        respites.stop_dangers(estate.zoo, animal, but=causes)
        animal.dangers = {
            cause: animal.dangers.get(cause) or _start(estate, content, animal, cause, survival)
            for cause in causes
        }


def deadline(zoo: ZooState, animal: AnimalState, cause: str) -> int | None:
    """A danger that began after the player was last here cannot kill before they are back."""
    began, ends = animal.dangers.get(cause, (zoo.seen_at + 1, 0))
    return ends if began <= zoo.seen_at else None


def deadlines(zoo: ZooState, animal: AnimalState) -> list[tuple[int, str]]:
    """An unsold baby's is left to `trade`, which knows whether a bid stands on it."""
    return [
        (ends, cause)
        for cause in animal.dangers
        if cause != Cause.BABY_UNSOLD and (ends := deadline(zoo, animal, cause)) is not None
    ]


def take_their_toll(estate: Estate, content: Catalogue) -> None:
    if _doomed(estate):
        # A cause that has just gone does not kill.
        reassess(estate, content)
        for animal, cause in _doomed(estate):
            kill(estate, animal, cause)


def _doomed(estate: Estate) -> list[tuple[AnimalState, str]]:
    zoo = estate.zoo
    return [
        (animal, min(fatal)[1])
        for animal in estate.animals
        if animal.dangers and (fatal := deadlines(zoo, animal)) and min(fatal)[0] <= zoo.clock
    ]


def kill(estate: Estate, animal: AnimalState, cause: str) -> None:
    lodging.send(estate, animal, Whereabouts.DEAD)
    animal.death_cause = cause
    estate.zoo.recent_deaths += 1
    estate.record(ZooEvent.DIED, cause=cause, **animal.named)


def _of_poor_care(
    content: Catalogue, animal: AnimalState, fed: set[int], research_level: int
) -> Iterator[Cause]:
    if animal.serial not in fed:
        yield Cause.HUNGER
    if animal.unseen:
        yield Cause.NOT_VISITED
    if content.get(Species, animal.species).level > research_level:
        yield Cause.RESEARCH


def is_looked_after(zoo: ZooState, animal: AnimalState) -> bool:
    """A baby that a standing order would sell, were it not precious, waits in no danger."""
    if not animal.precious:
        return False
    if animal.state == Whereabouts.NURSERY:
        return zoo.sells_surplus and animal.source == Source.BORN
    return animal.state == Whereabouts.FOR_SALE and animal.growing


def _of_waiting(zoo: ZooState, animal: AnimalState) -> Iterator[Cause]:
    if is_looked_after(zoo, animal):
        return
    if animal.state == Whereabouts.FOR_SALE:
        if animal.growing:
            yield Cause.BABY_UNSOLD
        elif not animal.listed:
            yield Cause.NOT_TAKEN_BACK
    elif animal.ready and animal.state == Whereabouts.NURSERY:
        yield Cause.BABY_NOT_PLACED
    # A newcomer's first sight of the game is not a countdown.
    elif animal.ready and animal.source != Source.SHELTER:
        yield Cause.ADULT_NOT_PLACED


def _start(
    estate: Estate, content: Catalogue, animal: AnimalState, cause: Cause, survival: float
) -> list[int]:
    """Good ground and shaping buildings only ever lengthen the published delay."""
    longer = survival * content.one(CareTuning).survival_delay + sum(
        level.danger_delay for level in facilities.shapers(estate, content)
    )
    # The first of a pair is always put down alone.
    if cause not in _UNANNOUNCED and not (cause == Cause.ALONE and estate.watched):
        estate.record(ZooEvent.IN_DANGER, cause=cause, tag=animal.tag, **animal.named)
    zoo = estate.zoo
    # Even in the hour that the player left, a danger that they did not see begins after it.
    began = zoo.clock if estate.watched else max(zoo.clock, zoo.seen_at + 1)
    delay = round_up(content.get(Danger, cause).ticks * (1 + longer))
    return [began, zoo.clock + respites.ticks_left(zoo, animal, cause, delay)]
