"""The one way to lock zoos, and the one way to write them back."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.world.queries import current_tick
from apps.zoo.models import JournalEntry, LedgerLine, Zoo
from apps.zoo.queries import Loader
from apps.zoo.rules import absence, routine
from apps.zoo.rules.messages import Event
from apps.zoo.rules.state import AnimalState, BuildingState, Estate, ZooState


class Store(Loader):
    """Use inside a transaction, and lock once, before any other lock."""

    def lock(self, zoo_ids: Iterable[int], **conditions: Any) -> list[ZooState]:
        """Id order prevents deadlocks; plain FOR UPDATE would block inserts that name a zoo."""
        zoos = Zoo.objects.filter(pk__in=list(zoo_ids), **conditions).order_by("pk")
        locked = zoos.select_for_update(no_key=True, of=("self",)).values_list("pk", flat=True)
        return self.zoos.load_matching(["id"], id=list(locked))

    def save(self, zoos: Sequence[ZooState], estates: Sequence[Estate], tick: int) -> None:
        """Write what changed. `estates` must be all that this store has loaded."""
        buildings = [each for estate in estates for each in estate.buildings]
        animals = [each for estate in estates for each in (*estate.animals, *estate.departed)]
        pairs = [each for estate in estates for each in estate.pairs]
        cells = [each for estate in estates for each in estate.cells.values()]
        self.zoos.update_changed(zoos)
        self.buildings.write(buildings)
        self.animals.write(animals)
        self.pairs.delete_absent(pairs)
        self.pairs.write(pairs)
        for estate in estates:
            _mark_occupants(estate)
        self.cells.delete_absent(cells)
        self.cells.write(cells)
        self.buildings.delete_absent(buildings)
        _write_records(estates, tick)


@dataclass(frozen=True)
class Editing:
    """Locked zoos, with the content and the world's tick as they are under the lock."""

    estates: dict[int, Estate]
    content: Catalogue
    tick: int
    store: Store

    def save(self) -> None:
        """Runs by itself at the end. Call it earlier only when a new row's id is needed."""
        estates = list(self.estates.values())
        for estate in estates:
            routine.review(estate, self.content)
        self.store.save([estate.zoo for estate in estates], estates, self.tick)


@contextmanager
def editing(*zoo_ids: int, tick: int | None = None) -> Iterator[Editing]:
    """Change zoos in one transaction. They are reviewed on the way out, so none stays due."""
    with transaction.atomic():
        store = Store()
        estates = {estate.zoo.id: estate for estate in store.estates(store.lock(zoo_ids))}
        if estates.keys() != set(zoo_ids):
            raise NotFound
        edit = Editing(estates, live_content(), tick or current_tick(), store)
        yield edit
        edit.save()


@contextmanager
def acting(zoo_id: int, *others: int) -> Iterator[tuple[Estate, Editing]]:
    """`editing` on behalf of a zoo's player: it counts as presence, and ends a holiday."""
    with editing(zoo_id, *others) as edit:
        estate = edit.estates[zoo_id]
        absence.come_back(estate, edit.content)
        yield estate, edit


def notify(zoo_ids: Iterable[int], tick: int, event: Event, /, **params: Any) -> None:
    """Add a line to journals. It changes no zoo, so it needs no lock."""
    JournalEntry.objects.bulk_create(
        JournalEntry(zoo_id=zoo_id, tick=tick, code=event.name, params=params) for zoo_id in zoo_ids
    )


def _mark_occupants(estate: Estate) -> None:
    occupants = estate.occupants()
    for position, cell in estate.cells.items():
        occupant = occupants.get(position)
        cell.building_id = occupant.id if isinstance(occupant, BuildingState) else None
        cell.animal_id = occupant.id if isinstance(occupant, AnimalState) else None


def _write_records(estates: Sequence[Estate], tick: int) -> None:
    LedgerLine.objects.bulk_create(
        LedgerLine(
            zoo_id=estate.zoo.id,
            tick=tick,
            code=booking.reason.name,
            params=booking.detail,
            currency=booking.currency,
            amount=booking.amount,
        )
        for estate in estates
        for booking in estate.bookings
    )
    JournalEntry.objects.bulk_create(
        JournalEntry(zoo_id=estate.zoo.id, tick=tick, code=event.name, params=params)
        for estate in estates
        for event, params in estate.events
    )
    for estate in estates:
        estate.bookings.clear()
        estate.events.clear()
