"""What a page says in passing: notifications that are new to its browser, and ticks' routine."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from apps.notifications.models import Notification
from apps.notifications.queries import unread_of
from apps.notifications.rules.kinds import MOST_NOTIFICATIONS, Kind, notifying_codes, registered
from apps.pages.context import PageContext
from apps.pages.frame import journal
from apps.pages.frame.told import Told
from apps.pages.inbox.presenters import InboxLine, inbox_line, with_senders
from apps.pages.page_version import PageVersion
from apps.zoo.queries import journal_of

_COOKIE = "told"
_MOST_TOASTS = 3


@dataclass(frozen=True)
class News:
    """Both lists have the newest first. `more` counts the notifications that found no room."""

    routine: list[journal.Line]
    notifications: list[InboxLine]
    more: int
    told: Told


def news(request: HttpRequest, player: PageContext, shown_version: str) -> News:
    told = Told.read(request.COOKIES.get(_COOKIE, ""), player.inbox)
    untold = _untold(player, told)
    due = [each for each in untold if not _has_a_card(player, each)]
    shown = due if len(due) <= _MOST_TOASTS else due[: _MOST_TOASTS - 1]
    return News(
        _routine(player, shown_version, room=_MOST_TOASTS - len(due)),
        [inbox_line(player, each) for each in shown],
        len(due) - len(shown),
        told.including([each.pk for each in untold], player.inbox),
    )


def remember(request: HttpRequest, page: HttpResponse, news: News) -> None:
    """In a cookie, so that looking writes nothing, and it holds from one screen to the next."""
    if news.told.cookie != request.COOKIES.get(_COOKIE):
        secure = settings.SESSION_COOKIE_SECURE
        page.set_cookie(_COOKIE, news.told.cookie, secure=secure, httponly=True, samesite="Lax")


def _untold(player: PageContext, told: Told) -> list[Notification]:
    if told.state == player.inbox or not player.inbox.unread:
        return []
    unread = unread_of(player.zoo.owner_id or 0).filter(pk__gt=told.floor)
    # One that came since the version was read is left for the next poll.
    unread = unread.filter(pk__lte=player.inbox.latest_id).exclude(pk__in=told.ids)
    return list(with_senders(unread)[:MOST_NOTIFICATIONS])


def _has_a_card(player: PageContext, notification: Notification) -> bool:
    tag = notification.params.get("tag")
    return registered(notification.code).kind is Kind.RARE_BIRTH and any(
        animal.unmet and animal.tag == tag for animal in player.estate.animals
    )


def _routine(player: PageContext, shown_version: str, room: int) -> list[journal.Line]:
    """What ticks have written in the journal since a polling page was drawn."""
    shown_tick = PageVersion.tick_of(shown_version)
    if shown_tick is None or room <= 0:
        return []
    latest = journal_of(player.zoo.pk).exclude(code__in=notifying_codes())[:room]
    return [journal.line(player, each) for each in latest if shown_tick < each.tick <= player.tick]
