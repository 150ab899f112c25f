"""Rows as plain dataclasses, of which only the changes are written back."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import cache
from itertools import starmap
from operator import attrgetter, itemgetter
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from django.db import models

from apps.core.bulk import insert_rows, update_columns
from apps.core.reading import Lock, Row, Rows, select

UNSAVED = 0


class State(Protocol):
    """A dataclass named like its model's columns, `id` first. JSON values are replaced whole."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    id: int


S = TypeVar("S", bound=State)


@cache
def columns_of(state: type[State]) -> list[str]:
    return [field.name for field in fields(state)]


def state_from(row: models.Model, state: type[S]) -> S:
    return state(*(getattr(row, name) for name in columns_of(state)))


class Tracker(Generic[S]):
    def __init__(self, model: type[models.Model], state: type[S]) -> None:
        self._model = model
        self._state = state
        self._names = columns_of(state)
        self._values = attrgetter(*self._names)
        self._stored: dict[int, Row] = {}

    def load(self, queryset: models.QuerySet[Any]) -> list[S]:
        return self._keep(list(queryset.values_list(*self._names)))

    def load_matching(
        self, order: Sequence[str], left_out: tuple[str, ...] = (), /, **among: Sequence[Any]
    ) -> list[S]:
        """The same for `column IN values`, at a third of the cost. What is `left_out` is None."""
        return self._keep(select(Rows(self._model, self._names, among, order, left_out)))

    def fill_in(self, column: str, states: Iterable[S]) -> None:
        """Load a column that was left out, into states that have not been changed yet."""
        by_id = {state.id: state for state in states}
        for key, value in select(Rows(self._model, ["id", column], {"id": list(by_id)})):
            setattr(by_id[key], column, value)
            self._stored[key] = self._values(by_id[key])

    def lock_matching(self, lock: Lock, /, **among: Sequence[Any]) -> list[S]:
        return self._keep(select(Rows(self._model, self._names, among), lock))

    def _keep(self, rows: list[Row]) -> list[S]:
        self._remember(rows)
        return list(starmap(self._state, rows))

    def _remember(self, rows: list[Row]) -> None:
        self._stored.update(zip(map(itemgetter(0), rows), rows, strict=True))

    def write(self, states: Sequence[S]) -> None:
        self.insert_new(states)
        self.update_changed(states)

    def insert_new(self, states: Iterable[S]) -> None:
        new = [state for state in states if state.id == UNSAVED]
        keys = insert_rows(self._model, self._names[1:], [self._values(each)[1:] for each in new])
        for state, key in zip(new, keys, strict=True):
            state.id = key
            self._stored[state.id] = self._values(state)

    def update_changed(self, states: Iterable[S]) -> None:
        stored = self._stored
        changed = [row for row in map(self._values, states) if row != stored[row[0]]]
        if not changed:
            return
        after = list(zip(*changed, strict=True))
        before = zip(*map(stored.__getitem__, after[0]), strict=True)
        columns = zip(self._names, after, before, strict=True)
        differing = {name: new for name, new, old in columns if new != old}
        update_columns(self._model, list(differing), [after[0], *differing.values()])
        self._remember(changed)

    def delete_absent(self, states: Iterable[S]) -> None:
        if gone := self._stored.keys() - {state.id for state in states}:
            self._model._default_manager.filter(pk__in=gone).delete()
            for key in gone:
                del self._stored[key]
