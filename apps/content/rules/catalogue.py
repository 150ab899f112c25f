"""A release as the game reads it: frozen dataclasses, found by their class and key."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cache, lru_cache, partial, wraps
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast, get_args, get_origin, get_type_hints

from apps.content.rules.packs import Row, Tables
from apps.core.rules.text import Text, gettext_noop

if TYPE_CHECKING:
    from datetime import date

ONLY_KEY = "default"


@dataclass(frozen=True, kw_only=True)
class Spec:
    """One published row. `table` is its table's name in packs."""

    table: ClassVar[str]
    # The rows that the code names. Where there are any, designers add and retire none.
    fixed_keys: ClassVar[tuple[str, ...]] = ()

    key: str
    retired: bool = False

    def faults(self) -> Iterator[tuple[str, str]]:
        """A field and a sentence to translate, for each way the row contradicts itself."""
        return iter(())

    def inverted_ranges(self, *ranges: tuple[str, str]) -> Iterator[tuple[str, str]]:
        """A fault for each pair of fields, minimum then maximum, that is the wrong way round."""
        for low, high in ranges:
            if getattr(self, low) > getattr(self, high):
                yield high, gettext_noop("The maximum must be above the minimum.")


@dataclass(frozen=True, kw_only=True)
class Tuning(Spec):
    """A table of one row."""

    fixed_keys = (ONLY_KEY,)
    key: str = ONLY_KEY


S = TypeVar("S", bound=Spec)
U = TypeVar("U", bound=Tuning)
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class Catalogue:
    def __init__(self, tables: Tables, release: int = 0, day: "date | None" = None) -> None:
        self.release, self.day = release, day
        self._tables = tables
        self._built: dict[object, Any] = {}

    def table(self, spec: type[S]) -> Mapping[str, S]:
        """Every row by key, in key order, retired ones too."""
        rows: Mapping[str, S] | None = self._built.get(spec)
        if rows is None:
            ordered = sorted(self._tables.get(spec.table, []), key=lambda row: row["key"])
            rows = self._built[spec] = {row["key"]: build(spec, row) for row in ordered}
        return rows

    def get(self, spec: type[S], key: str) -> S:
        # Rules ask some hundred thousand times a tick: a table that is built costs no second call.
        row: S = (self._built.get(spec) or self.table(spec))[key]
        return row

    def one(self, spec: type[U]) -> U:
        row: U = (self._built.get(spec) or self.table(spec))[ONLY_KEY]
        return row

    def offered(self, spec: type[S]) -> list[S]:
        return [row for row in self.table(spec).values() if not row.retired]

    def derived(self, compute: Callable[["Catalogue"], T]) -> T:
        """What `compute` makes of this release, worked out once."""
        if compute not in self._built:
            self._built[compute] = compute(self)
        result: T = self._built[compute]
        return result


def cached_in_catalogue(maxsize: int) -> Callable[[F], F]:
    """For a function that takes a catalogue first. `lru_cache` would keep every release alive."""

    def decorate(function: F) -> F:
        def cache_of(content: Catalogue) -> Callable[..., Any]:
            return lru_cache(maxsize)(partial(function, content))

        @wraps(function)
        def cached(content: Catalogue, *args: Any, **kwargs: Any) -> Any:
            return content.derived(cache_of)(*args, **kwargs)

        return cast(F, cached)

    return decorate


def build(spec: type[T], row: Row) -> T:
    """A dataclass from a pack's row. A `Text` field gathers the `_en` and `_fr` columns."""
    values: dict[str, Any] = {}
    for name, hint in _field_types(spec):  # type: ignore[arg-type]
        if hint is Text:
            values[name] = Text(row[f"{name}_en"], row[f"{name}_fr"])
        elif name in row:
            values[name] = _freeze(row[name], hint)
    return spec(**values)


def _freeze(value: Any, hint: Any) -> Any:
    if get_origin(hint) is not tuple:
        return value
    item = get_args(hint)[0]
    return tuple(build(item, each) if is_dataclass(item) else each for each in value)  # type: ignore[arg-type]


@cache
def _field_types(spec: type) -> list[tuple[str, Any]]:
    hints = get_type_hints(spec)
    return [(field.name, hints[field.name]) for field in fields(spec)]
