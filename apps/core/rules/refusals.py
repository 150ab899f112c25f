from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar

from apps.core.rules.numbers import MAX_AMOUNT
from apps.core.rules.text import Message, gettext_noop

P = ParamSpec("P")
T = TypeVar("T")


class RefusalCode(Message):
    """The reasons for which an action can be refused. Each app lists its own."""


class CoreRefusal(RefusalCode):
    NOT_FOUND = gettext_noop("That is no longer there.")


class Refusal(Exception):
    """An action breaks a rule. Raising it rolls back whatever the action had done."""

    def __init__(self, why: RefusalCode, /, **params: Any) -> None:
        super().__init__(why.name, params)
        self.why = why
        self.params = params

    @property
    def code(self) -> str:
        return self.why.name


class NotFound(Refusal):
    """The thing does not exist, or is someone else's: players cannot tell which."""

    def __init__(self, why: RefusalCode = CoreRefusal.NOT_FOUND) -> None:
        super().__init__(why)


def require_possible_ids(values: Iterable[object]) -> None:
    """For an address's parts. Compared with a foreign key, a huge number overflows SQLite."""
    if any(isinstance(value, int) and value > MAX_AMOUNT for value in values):
        raise NotFound


def attempt(plan: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | Refusal:
    """A plan, or why there is none: for whoever weighs an action without taking it."""
    try:
        return plan(*args, **kwargs)
    except Refusal as refusal:
        return refusal


def why_not(plan: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Refusal | None:
    """`attempt`, for whoever has no use for the plan itself."""
    outcome = attempt(plan, *args, **kwargs)
    return outcome if isinstance(outcome, Refusal) else None
