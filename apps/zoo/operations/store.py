"""The one way to lock zoos, and the one way to write them back."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.bulk import insert_rows
from apps.core.prepared import prepared
from apps.core.reading import Lock, Rows, select
from apps.core.rules.batches import batches_of
from apps.core.rules.refusals import NotFound
from apps.notifications.operations.sending import Notice, notify_all
from apps.notifications.rules.kinds import is_notification
from apps.world.queries import current_tick
from apps.zoo.models import FirstBirth, JournalEntry, LedgerLine, Zoo
from apps.zoo.queries import Loader
from apps.zoo.rules import absence, routine
from apps.zoo.rules.messages import JournalCode
from apps.zoo.rules.state import Estate, ZooState

_RECORD = ("zoo_id", "tick", "code", "params")
_FIRST_BIRTH = ("species", "coat", "zoo_id", "tenure", "tick")
_JOURNALS_AT_ONCE = 500

Guard = Callable[[ZooState], AbstractContextManager[None]]
_guarded: ContextVar[tuple[int, Guard] | None] = ContextVar("guarded", default=None)
_held: ContextVar["Editing | None"] = ContextVar("held", default=None)


class ZooBusy(Exception):
    """An operation inside `holding` needs a zoo that someone else has locked. It did nothing."""


class Store(Loader):
    """Use inside a transaction, and lock once, before any other lock."""

    def lock(self, zoo_ids: Iterable[int], **among: Sequence[Any]) -> list[ZooState]:
        return self.zoos.lock_matching(Lock.OR_WAIT, id=list(zoo_ids), **among)

    def lock_if_free(self, zoo_ids: Iterable[int]) -> list[ZooState]:
        """It never waits, so it may come after other locks."""
        return self.zoos.lock_matching(Lock.OR_SKIP, id=list(zoo_ids))

    def number_new_things(self, estates: Sequence[Estate]) -> None:
        """Write just the new rows that an operation may name by their ids."""
        for estate in estates:
            self.buildings.insert_new(estate.buildings)
            self.decorations.insert_new(estate.decorations)
            self.animals.insert_new(estate.animals)

    def save(self, estates: Sequence[Estate], tick: int) -> None:
        """Write what changed. `estates` must be all that it has loaded."""
        buildings = [each for estate in estates for each in estate.buildings]
        animals = [each for estate in estates for each in (*estate.animals, *estate.departed)]
        pairs = [each for estate in estates for each in estate.pairs]
        cells = [each for estate in estates for each in estate.cells.values()]
        decorations = [each for estate in estates for each in estate.decorations]
        studbook = [each for estate in estates for each in estate.studbook.values()]
        self.zoos.update_changed(estate.zoo for estate in estates)
        self.studbook.delete_absent(studbook)
        self.studbook.write(studbook)
        self.decorations.delete_absent(decorations)
        self.decorations.write(decorations)
        self.buildings.write(buildings)
        self.animals.write(animals)
        self.pairs.delete_absent(pairs)
        self.pairs.write(pairs)
        for estate in estates:
            _mark_occupants(estate)
        self.cells.delete_absent(cells)
        self.cells.write(cells)
        self.buildings.delete_absent(buildings)
        _write_first_births(estates, tick)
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
        for estate in self.estates.values():
            routine.review(estate, self.content)
        self.store.save(list(self.estates.values()), self.tick)


@contextmanager
def editing(*zoo_ids: int, tick: int | None = None, pedigrees: bool = True) -> Iterator[Editing]:
    """Change zoos in one transaction. They are reviewed on the way out, so none stays due."""
    if held := _held.get():
        with _joining(held, zoo_ids) as edit:
            yield edit
        return
    with transaction.atomic():
        store = Store()
        estates = {each.zoo.id: each for each in store.estates(store.lock(zoo_ids), pedigrees)}
        if estates.keys() != set(zoo_ids):
            raise NotFound
        edit = Editing(estates, live_content(), tick or current_tick(), store)
        with _guard_of(estates):
            yield edit
            edit.save()


@contextmanager
def holding(zoo_id: int) -> Iterator[Estate]:
    """One load and one save for all the operations inside, which may raise `ZooBusy`.

    A refusal undoes nothing here, and the rows of every zoo involved are out of date until the end.
    """
    with editing(zoo_id) as edit:
        token = _held.set(edit)
        try:
            yield edit.estates[zoo_id]
        finally:
            _held.reset(token)


@contextmanager
def guarding(zoo_id: int, guard: Guard) -> Iterator[None]:
    """Put `guard` around each edit of this zoo, inside its lock.

    A caller cannot take that lock first: only the operation knows which other zoos it needs.
    """
    token = _guarded.set((zoo_id, guard))
    try:
        yield
    finally:
        _guarded.reset(token)


@contextmanager
def acting(zoo_id: int, *others: int) -> Iterator[tuple[Estate, Editing]]:
    """`editing` on behalf of a zoo's player: it counts as presence, and ends a holiday."""
    with editing(zoo_id, *others) as edit:
        estate = edit.estates[zoo_id]
        absence.come_back(estate, edit.content)
        yield estate, edit


def add_to_journals(
    zoo_ids: Iterable[int], tick: int, event: JournalCode, /, **params: Any
) -> None:
    """It changes no zoo, so it needs no lock."""
    for batch in batches_of(_JOURNALS_AT_ONCE, list(zoo_ids)):
        _write_journals([(zoo_id, event, params) for zoo_id in batch], tick)


@contextmanager
def _joining(held: Editing, zoo_ids: Sequence[int]) -> Iterator[Editing]:
    if others := set(zoo_ids) - held.estates.keys():
        free = held.store.lock_if_free(others)
        if len(free) < len(others):
            raise ZooBusy
        held.estates.update({each.zoo.id: each for each in held.store.estates(free)})
    yield held
    concerned = [held.estates[zoo_id] for zoo_id in sorted(set(zoo_ids))]
    for estate in concerned:
        routine.review(estate, held.content)
    held.store.number_new_things(concerned)


def _guard_of(estates: dict[int, Estate]) -> AbstractContextManager[None]:
    match _guarded.get():
        case zoo_id, guard if zoo_id in estates:
            return guard(estates[zoo_id].zoo)
    return nullcontext()


def _mark_occupants(estate: Estate) -> None:
    buildings = {(building.x, building.y): building.id for building in estate.buildings}
    animals = {position: animal.id for animal in estate.animals for position in animal.footprint}
    for position, cell in estate.cells.items():
        cell.building_id, cell.animal_id = buildings.get(position), animals.get(position)


def _write_first_births(estates: Sequence[Estate], tick: int) -> None:
    """All of one tick are kept, so that the order of batches decides nothing."""
    births = [(estate.zoo, entry) for estate in estates for entry in estate.rare_births]
    among = {"species": [*{e.species for _, e in births}], "coat": [*{e.coat for _, e in births}]}
    known = select(Rows(FirstBirth, _FIRST_BIRTH, among))
    taken = {(species, coat) for species, coat, _, _, at in known if at < tick}
    own = {row[:3] for row in known}
    firsts = [
        (entry.species, entry.coat, zoo.id, zoo.tenure, tick)
        for zoo, entry in births
        if (entry.species, entry.coat) not in taken
        and (entry.species, entry.coat, zoo.id) not in own
    ]
    insert_rows(FirstBirth, _FIRST_BIRTH, firsts)
    for estate in estates:
        estate.rare_births.clear()


def _write_records(estates: Sequence[Estate], tick: int) -> None:
    lines = [
        (estate.zoo.id, tick, reason.name, detail, currency, amount)
        for estate in estates
        for reason, currency, amount, detail in estate.bookings
    ]
    insert_rows(LedgerLine, [*_RECORD, "currency", "amount"], lines)
    _write_journals([(estate.zoo.id, *each) for estate in estates for each in estate.events], tick)
    for estate in estates:
        estate.bookings.clear()
        estate.events.clear()


def _write_journals(lines: Sequence[tuple[int, JournalCode, Mapping[str, Any]]], tick: int) -> None:
    entries = [(zoo_id, tick, event.name, params) for zoo_id, event, params in lines]
    insert_rows(JournalEntry, _RECORD, entries)
    if notable := [line for line in lines if is_notification(line[1])]:
        owners = dict(_owners(list({line[0] for line in notable})))
        notices = [
            Notice(owners[pk], event, params) for pk, event, params in notable if pk in owners
        ]
        if notices:
            notify_all(notices)


@prepared
def _owners(zoo_ids: list[int]) -> QuerySet[Zoo, tuple[int, Any]]:
    return Zoo.objects.filter(pk__in=zoo_ids, owner__isnull=False).values_list("pk", "owner")
