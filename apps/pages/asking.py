"""Asking before what cannot be undone.

An action that has a question to ask does nothing until it is sent as `confirmed`. It leads back to
its screen with the request signed into the address, and that screen draws the question over itself.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from django.core import signing
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from apps.core.rules.refusals import Refusal
from apps.pages.forms.actions import ActionForm
from apps.pages.presenters.art import Portrait
from apps.pages.presenters.play import Action, Play

ASKED, CONFIRMED = "ask", "confirmed"


@dataclass(frozen=True)
class Question:
    """`grave` if something is lost, rather than only settled."""

    title: str
    consequences: Sequence[str]
    yes: str
    portrait: Portrait | None = None
    grave: bool = True


# Takes a `Play`, then the action's values by name. None if there is nothing to ask this time.
Ask = Callable[..., Question | None]


class Manner(NamedTuple):
    form: type[ActionForm]
    ask: Ask | None


@dataclass(frozen=True)
class Dialogue:
    question: Question
    confirm: Action
    back_url: str


def address_asking(request: HttpRequest, fields: dict[str, str], back: str) -> str:
    asked = _signer(request).sign_object([request.path, fields, back], compress=True)
    screen = urlsplit(back)
    query = "&".join(filter(None, (screen.query, urlencode({ASKED: asked}))))
    return screen._replace(query=query, fragment="").geturl()


def dialogue(request: HttpRequest, play: Play) -> Dialogue | None:
    """Worded afresh for each drawing, so that it keeps up with prices and goes with its subject."""
    if ASKED not in request.GET:
        return None
    try:
        path, fields, back = _signer(request).unsign_object(request.GET[ASKED])
        found = resolve(path)
        manner = manner_of(found.func)
        if not (manner and manner.ask and (form := manner.form(fields)).is_valid()):
            return None
        question = manner.ask(play, **found.kwargs, **form.values)
    except (signing.BadSignature, Resolver404, Refusal):
        return None
    confirm = Action(path, {**fields, "next": back, CONFIRMED: 1})
    return Dialogue(question, confirm, back) if question else None


def manner_of(view: Any) -> Manner | None:
    return getattr(view, "manner", None)


def _signer(request: HttpRequest) -> signing.Signer:
    """Salted by player, so that nobody can send another a link that asks."""
    return signing.Signer(salt=f"question for {request.user.pk}")
