"""Rows as plain dataclasses, of which only the changes are written back."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from operator import attrgetter
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from django.db import models

from apps.core.bulk import select_rows, update_rows

UNSAVED = 0


class State(Protocol):
    """A dataclass named like its model's columns, `id` first. JSON values are replaced whole."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    id: int


S = TypeVar("S", bound=State)


class Tracker(Generic[S]):
    def __init__(self, model: type[models.Model], state: type[S]) -> None:
        self._model = model
        self._state = state
        self._names = [field.name for field in fields(state)]
        self._values = attrgetter(*self._names)
        self._stored: dict[int, tuple[Any, ...]] = {}

    def load(self, queryset: models.QuerySet[Any]) -> list[S]:
        return self._keep(list(queryset.values_list(*self._names)))

    def load_matching(self, order: Sequence[str], **among: Sequence[Any]) -> list[S]:
        """The same for `column IN values`, at a third of the cost."""
        return self._keep(select_rows(self._model, self._names, among, order))

    def _keep(self, rows: list[tuple[Any, ...]]) -> list[S]:
        self._stored.update((row[0], row) for row in rows)
        return [self._state(*row) for row in rows]

    def write(self, states: Sequence[S]) -> None:
        self.insert_new(states)
        self.update_changed(states)

    def insert_new(self, states: Iterable[S]) -> None:
        new = [state for state in states if state.id == UNSAVED]
        if not new:
            return
        rows = self._model._default_manager.bulk_create(
            self._model(**{name: getattr(state, name) for name in self._names[1:]}) for state in new
        )
        for state, row in zip(new, rows, strict=True):
            state.id = row.pk
            self._stored[state.id] = self._values(state)

    def update_changed(self, states: Iterable[S]) -> None:
        changed = [row for row in map(self._values, states) if row != self._stored[row[0]]]
        if not changed:
            return
        columns = [
            index
            for index in range(1, len(self._names))
            if any(row[index] != self._stored[row[0]][index] for row in changed)
        ]
        update_rows(
            self._model,
            [self._names[index] for index in columns],
            [[row[0], *(row[index] for index in columns)] for row in changed],
        )
        self._stored.update((row[0], row) for row in changed)

    def delete_absent(self, states: Iterable[S]) -> None:
        if gone := self._stored.keys() - {state.id for state in states}:
            self._model._default_manager.filter(pk__in=gone).delete()
            for key in gone:
                del self._stored[key]
