"""The admin acts once on a form, in one transaction. A view can opt out."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest

View = TypeVar("View", bound=Callable[..., Any])
RequestTest = Callable[[HttpRequest], bool]

# The tag of a message that must not be stored to be said again.
SECRET = "secret"


def repeatable(when: RequestTest = lambda request: True) -> Callable[[View], View]:
    """For posts that do no harm twice: previews, and work that commits a batch at a time."""

    def mark(view: View) -> View:
        vars(view)["repeatable_when"] = when
        return view

    return mark


def may_repeat(view: Callable[..., Any], request: HttpRequest) -> bool:
    when: RequestTest | None = getattr(view, "repeatable_when", None)
    return when is not None and when(request)
