"""Every form of the admin acts once: sent again, it gets the answer that it got before."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.db import transaction
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.utils.html import conditional_escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from apps.accounts.models import Receipt, User
from apps.accounts.repeats import TOKEN, Submission
from apps.core.repeating import SECRET, may_repeat

View = Callable[..., HttpResponseBase]
Answer = dict[str, Any]

_POPUP = "popup_response_data"


def acting_once(view: View) -> View:
    @wraps(view)
    def once(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if TOKEN not in request.POST or may_repeat(view, request):
            return view(request, *args, **kwargs)
        user, submission, response = cast(User, request.user), Submission(request), None

        def act() -> Answer | None:
            nonlocal response
            earlier = len(_waiting_messages(request))
            response = view(request, *args, **kwargs)
            return _answer(response, request, earlier)

        with transaction.atomic():
            answer = submission.once(user, act)
            if answer is None:
                Receipt.objects.filter(user=user.pk, key=submission.key).delete()
        return _repeat(request, answer) if response is None else response

    return once


def _answer(response: HttpResponseBase, request: HttpRequest, earlier: int) -> Answer | None:
    """None for a form that is shown again: it did nothing, and may be tried anew."""
    if isinstance(response, HttpResponseRedirect):
        said = _waiting_messages(request)[earlier:]
        return {"url": response.url, "messages": [_kept(message) for message in said]}
    context = getattr(response, "context_data", None) or {}
    return {_POPUP: context[_POPUP]} if _POPUP in context else None


def _kept(message: Message) -> tuple[int, str]:
    if message.extra_tags == SECRET:
        text = _("That was already done. Its link is shown only once: issue another if need be.")
        return messages.INFO, conditional_escape(text)
    return message.level, conditional_escape(message.message)


def _repeat(request: HttpRequest, answer: Answer) -> HttpResponseBase:
    if _POPUP in answer:
        return TemplateResponse(request, "admin/popup_response.html", answer)
    # After a double click, the browser may or may not have taken the first answer's cookie.
    waiting = [_kept(message) for message in _waiting_messages(request)]
    for level, html in answer["messages"]:
        if (level, html) not in waiting:
            messages.add_message(request, level, mark_safe(html))
    return HttpResponseRedirect(answer["url"])


def _waiting_messages(request: HttpRequest) -> list[Message]:
    storage: Any = messages.get_messages(request)
    waiting = list(storage)
    storage.used = False
    return waiting
