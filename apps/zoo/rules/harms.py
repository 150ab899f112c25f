"""Which dangers a change to a zoo starts. Marks and questions all come from here."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import dangers, facilities, feeding, routine, visitors
from apps.zoo.rules.content import Cause, Kind, Species
from apps.zoo.rules.placement import Placement
from apps.zoo.rules.state import AnimalState, Estate, Source, copied
from apps.zoo.rules.tuning import CareTuning, VisitorTuning

# An animal that only waits to be placed is good news.
_WELCOME = (Cause.BABY_NOT_PLACED, Cause.ADULT_NOT_PLACED)


class Harm(NamedTuple):
    """By its serial, which an animal has before it is stored. A `later` one is a forecast."""

    serial: int
    name: str
    cause: str
    later: bool = False


class Foresight:
    """Compares a zoo as it is with what it could become."""

    def __init__(self, estate: Estate, content: Catalogue) -> None:
        self._estate, self._content = estate, content
        now = _scratch_copy(estate)
        self._present = set(self._under_way(now))
        self._expected = set(self._at_the_close(now))

    def harms_of(self, change: Callable[[Estate], object]) -> list[Harm]:
        """`change` is given a copy, whose cells it must leave alone."""
        change(after := _scratch_copy(self._estate))
        return self.harms_in(after)

    def harms_of_placing(self, plan: Placement) -> list[Harm]:
        animal_id = plan.animal.id
        return self.harms_of(lambda copy: replace(plan, animal=copy.animal(animal_id)).apply(copy))

    def harms_in(self, after: Estate) -> list[Harm]:
        """`after` is spoilt: it must not be saved."""
        under_way = set(self._under_way(after))
        if not self._estate.placed and len(after.placed) == 1:
            # The first animal has no company to choose.
            under_way = {harm for harm in under_way if harm.cause != Cause.ALONE}
        coming = {*self._at_the_close(after), *self._once_placed(after)}
        later = coming - self._expected - under_way
        return sorted([*under_way - self._present, *(each._replace(later=True) for each in later)])

    def _under_way(self, estate: Estate) -> Iterator[Harm]:
        dangers.reassess(estate, self._content)
        spared = (*_WELCOME, Cause.BABY_UNSOLD) if estate.zoo.sells_unsold_babies else _WELCOME
        for animal in estate.animals:
            yield from (_harm(animal, cause) for cause in animal.dangers if cause not in spared)

    def _at_the_close(self, estate: Estate) -> Iterator[Harm]:
        """Who would go unfed or unseen at the present pace. A zoo with no takings has no pace."""
        present, content = self._estate.zoo, self._content
        if not present.hourly_takings:
            return
        takings = round_down(present.hourly_takings * routine.ticks_to_day_close(present))
        closing = replace(estate, zoo=replace(estate.zoo, coins=estate.zoo.coins + takings))
        yield from (
            _harm(each, Cause.HUNGER) for each in feeding.daily_meal(closing, content).unfed
        )

        local = content.one(VisitorTuning).local_visitors
        demand = max(local, sum(present.leaving) / present.stay)
        places = facilities.capacity(estate, content, Kind.TICKET_OFFICE)
        admitted = min(demand, places / visitors.length_of_stay(estate, content)) * TICKS_A_DAY
        seen = round_down(admitted * content.one(CareTuning).seen_per_visitor)
        if seen < len(estate.placed):
            for animal in visitors.by_draw(estate, content)[seen:]:
                yield _harm(animal, Cause.NOT_VISITED)

    def _once_placed(self, after: Estate) -> Iterator[Harm]:
        """A purchase from a lab that no cell could keep alive."""
        research = facilities.highest_level(after, Kind.RESEARCH)
        for animal in after.animals:
            bought = (
                animal.source == Source.LAB and animal.serial > self._estate.zoo.animals_received
            )
            if bought and self._content.get(Species, animal.species).level > research:
                yield _harm(animal, Cause.RESEARCH)


def _harm(animal: AnimalState, cause: str) -> Harm:
    return Harm(animal.serial, animal.name, str(cause))


def _scratch_copy(estate: Estate) -> Estate:
    """Its cells are the original's: one copy is made for each cell that is marked."""
    return Estate(
        copied(estate.zoo),
        estate.cells,
        [copied(each) for each in estate.buildings],
        [copied(each) for each in estate.animals],
        list(estate.pairs),
        [copied(each) for each in estate.decorations],
    )
