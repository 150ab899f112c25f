"""Asking before what cannot be undone, before a price that was not shown, and before a danger.

An action that has a question does nothing until it is sent with that question's digest. It leads
back to its screen with the request signed into the address, and that screen draws the question over
itself.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from django.core import signing
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from apps.accounts.receipts import has_acted
from apps.core.rules.refusals import Refusal
from apps.pages.context import Action, PageContext
from apps.pages.forms import CONFIRMED, SHOWN_HARMS, ActionForm
from apps.pages.harms import digest_of, sentences, with_harms
from apps.pages.questions import Question, with_price
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.harms import Harm

ASKED = "ask"

# Takes a `PageContext`, then the action's values by name. None if there is nothing to ask.
Ask = Callable[..., Question | None]


class ActionSpec(NamedTuple):
    form: type[ActionForm]
    ask: Ask | None


class Unanswered(Exception):
    """The player has not said yes to the question as it now reads."""


class Unwarned(Exception):
    """The action starts dangers other than those that the player accepted."""

    def __init__(self, harms: Sequence[Harm]) -> None:
        super().__init__(harms)
        self.harms = harms


@dataclass(frozen=True)
class Confirmation:
    question: Question
    dangers: list[str]
    confirm: Action
    back_url: str


def require_answer(question: Question | None, form: ActionForm) -> None:
    if question and question.digest != form.cleaned_data[CONFIRMED]:
        raise Unanswered


def require_warned(harms: Sequence[Harm], form: ActionForm) -> None:
    if harms and digest_of(harms) != form.cleaned_data[SHOWN_HARMS]:
        raise Unwarned(harms)


def address_asking(
    request: HttpRequest,
    form: ActionForm,
    back: str,
    true_cost: Cost | None = None,
    harms: Sequence[Harm] = (),
) -> str:
    signed = [request.path, form.typed, back, true_cost, harms]
    asked = urlencode({ASKED: _signer(request).sign_object(signed, compress=True)})
    screen = urlsplit(back)
    query = "&".join(filter(None, (screen.query, asked)))
    return screen._replace(query=query, fragment="").geturl()


def pending(request: HttpRequest, player: PageContext) -> Confirmation | None:
    """Worded afresh for each drawing, so that it keeps up with prices and goes with its subject."""
    if ASKED not in request.GET:
        return None
    try:
        path, fields, back, true_cost, harms = _signer(request).unsign_object(request.GET[ASKED])
        found = resolve(path)
        spec = spec_of(found.func)
        if not (spec and (form := spec.form(fields)).is_valid()):
            return None
        # Going back in the browser's history must not ask what has been done.
        if has_acted(request.user.pk or 0, form.receipt_key(path)):
            return None
        question = spec.ask(player, **found.kwargs, **form.values) if spec.ask else None
    except (signing.BadSignature, Resolver404, Refusal, ValueError):
        return None
    if true_cost:
        question = with_price(question, Cost(*true_cost), form.shown_cost, form.goods)
    if harms:
        question = with_harms(question, [Harm(*harm) for harm in harms])
    if question is None:
        return None
    kept = {name: fields[name] for name in ("token", *form.values)}
    answer = {**kept, "next": back, CONFIRMED: question.digest}
    if accepted := digest_of(question.harms) or form.cleaned_data[SHOWN_HARMS]:
        answer[SHOWN_HARMS] = accepted
    confirm = Action(path, answer, cost=question.cost or form.shown_cost)
    return Confirmation(question, list(sentences(player.content, question.harms)), confirm, back)


def spec_of(view: Any) -> ActionSpec | None:
    return getattr(view, "spec", None)


def _signer(request: HttpRequest) -> signing.Signer:
    """Salted by player, so that nobody can send another a link that asks."""
    return signing.Signer(salt=f"question for {request.user.pk}")
