"""Every table that holds a player's data, and the walk through them at each step.

The walk goes from the highest app to the lowest, and down each `lifecycle.py`.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from django.core.exceptions import ImproperlyConfigured
from django.db.models import Model

from apps.lifecycle.answers import Answer, Delete, Elsewhere, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.steps import Export, Import, Pruning, Sections, Step, ZooChange
from apps.lifecycle.tables import AccountTables, Tables, ZooTables

if TYPE_CHECKING:
    from apps.accounts.models import User
    from apps.zoo.models import Zoo

T = TypeVar("T", bound=type[Tables])

# Beside a method and `Elsewhere`, which suit them all.
_SUITABLE: dict[Step, tuple[type[Answer], ...]] = {
    Step.FOUNDING: (NoRows, Keep),
    Step.STARTING_OVER: (Delete, Keep),
    Step.TAKEOVER: (Delete, Keep),
    Step.ERASING: (Delete, Keep),
    Step.EXPORTING: (LeaveOut,),
    Step.IMPORTING: (Delete, Keep),
    Step.DOWNLOADING: (Listed, LeaveOut),
    Step.PRUNING: (Keep,),
    Step.EXPIRING: (Keep,),
}

_registered: list[Tables] = []


def register(cls: T) -> T:
    for step in Step:
        answer, suitable = getattr(cls, step, None), (*_SUITABLE[step], Elsewhere)
        # A class is callable too: `Delete` without its brackets.
        if isinstance(answer, type) or not (callable(answer) or isinstance(answer, suitable)):
            choices = ", ".join(f"{each.__name__}(…)" for each in suitable)
            raise ImproperlyConfigured(
                f"{cls.__name__} must answer `{step}` with a method, or one of {choices}."
            )
        if isinstance(answer, Listed) and len(cls.tables) > 1:
            raise ImproperlyConfigured(f"{cls.__name__} can list only one table in a section.")
    for table in registered().keys() & cls.tables:
        raise ImproperlyConfigured(f"{table._meta.label} is registered twice.")
    _registered.append(cls())
    return cls


def registered() -> dict[type[Model], Tables]:
    return {table: each for each in _registered for table in each.tables}


def found(change: ZooChange) -> None:
    _walk(Step.FOUNDING, ZooTables, change.zoo_id, change)


def start_over(change: ZooChange) -> None:
    _walk(Step.STARTING_OVER, ZooTables, change.zoo_id, change)


def take_over(change: ZooChange) -> None:
    _walk(Step.TAKEOVER, ZooTables, change.zoo_id, change)


def erase_zoo(change: ZooChange) -> None:
    _walk(Step.ERASING, ZooTables, change.zoo_id, change)


def erase_account(user: "User") -> None:
    _walk(Step.ERASING, AccountTables, user.pk, user)


def export_zoo(export: Export) -> Sections:
    return _merged(_walk(Step.EXPORTING, ZooTables, export.zoo_id, export))


def import_zoo(change: Import) -> list[str]:
    return _walk(Step.IMPORTING, ZooTables, change.zoo_id, change)


def download_zoo(zoo: "Zoo") -> Sections:
    return _merged(_walk(Step.DOWNLOADING, ZooTables, zoo.pk, zoo))


def download_account(user: "User") -> Sections:
    return _merged(_walk(Step.DOWNLOADING, AccountTables, user.pk, user))


def prune(pruning: Pruning) -> None:
    for method in _methods(Step.PRUNING):
        method(pruning)


def expire() -> None:
    for method in _methods(Step.EXPIRING):
        method()


def _methods(step: Step) -> Iterator[Any]:
    return filter(callable, (getattr(each, step) for each in _registered))


def _walk(step: Step, kind: type[Tables], owner_id: int, given: object) -> list[Any]:
    """Carry out the answers. Returns their sentences, or their sections as pairs."""
    results: list[Any] = []
    for each in (each for each in _registered if isinstance(each, kind)):
        match getattr(each, step):
            case Delete():
                each.delete(owner_id)
            case Listed(section=section, columns=columns):
                rows = each.rows(each.tables[0], owner_id).order_by("pk")
                results.append((section, list(rows.values(*columns))))
            case method if callable(method):
                result = method(given) or ()
                results += result.items() if isinstance(result, dict) else result
    return results


def _merged(pairs: list[tuple[str, Any]]) -> Sections:
    names = [name for name, _ in pairs]
    if twice := {name for name in names if names.count(name) > 1}:
        raise ImproperlyConfigured(f"Two tables write the section `{min(twice)}`.")
    return dict(pairs)
