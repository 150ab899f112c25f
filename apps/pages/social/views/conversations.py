from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse

from apps.core.rules.refusals import NotFound, Refusal
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.social.presenters.players import player_card
from apps.pages.social.text_forms import MessageForm, ReadingForm
from apps.social.operations import conversations as operations
from apps.social.queries import conversations as queries
from apps.social.queries.mutes import why_muted
from apps.social.queries.ties import are_friends, friends_of, player_at, players_known_to
from apps.social.rules.content import SocialTuning
from apps.social.rules.conversations import MessageRefusal

CONVERSATIONS_A_PAGE, MESSAGES_A_PAGE = 20, 30


@screen("social/messages/conversations.html")
def conversations(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    zoo_id, content = player.zoo.pk, player.content
    pages = Paginator(queries.conversation_rows(zoo_id), CONVERSATIONS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    friends = players_known_to(zoo_id).filter(pk__in=friends_of(zoo_id))
    return {
        "page": page,
        "conversations": [
            (player_card(content, each.other), each) for each in queries.conversations(page)
        ],
        "friends": [player_card(content, zoo) for zoo in friends.order_by("owner__name_key")],
    }


@screen("social/messages/conversation.html")
def conversation(request: HttpRequest, player: PageContext, site_id: int) -> dict[str, Any]:
    zoo_id = player.zoo.pk
    other = player_at(zoo_id, site_id)
    if other.pk == zoo_id:
        raise NotFound
    pages = Paginator(queries.messages_between(zoo_id, other.pk), MESSAGES_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    unread = [each.pk for each in page if each.recipient_id == zoo_id and not each.read]
    why_not = why_muted(zoo_id)
    if not are_friends(zoo_id, other.pk):
        why_not = Refusal(MessageRefusal.ONLY_FRIENDS_WRITE)
    return {
        "card": player_card(player.content, other),
        "page": page,
        "lines": [(each, each.sender_id == zoo_id) for each in reversed(list(page))],
        "write": player.action(
            reverse("write_message", args=[site_id]),
            why_not,
            next=reverse("conversation", args=[site_id]),
        ),
        "latest_own": max((each.pk for each in page if each.sender_id == zoo_id), default=0),
        "longest": player.content.one(SocialTuning).message_length,
        "mark_read": unread
        and player.action(reverse("read_messages", args=[site_id]), up_to=max(unread)),
        "block_them": player.action(reverse("block_player", args=[site_id])),
    }


@action(MessageForm)
def write_message(zoo_id: int, site_id: int, text: str) -> Done:
    operations.write_message(zoo_id, site_id, text)
    return Done()


@action(ReadingForm)
def read_messages(zoo_id: int, site_id: int, up_to: int) -> Done:
    operations.read_messages(zoo_id, site_id, up_to)
    return Done()
