from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.questions import Question
from apps.pages.social.presenters.guestbook import lines_of, print_of
from apps.pages.social.text_forms import SigningForm
from apps.social.operations import guestbooks as operations
from apps.social.queries.guestbooks import entries_of, host_at, removable_by
from apps.social.queries.mutes import why_muted
from apps.social.queries.ties import are_friends
from apps.social.rules.content import SocialTuning
from apps.social.rules.guestbooks import KEPT_OF_A_GUEST, GuestbookRefusal, Stamp
from apps.wording.messages import explain

ENTRIES_A_PAGE = 20


@screen("social/guestbook/guestbook.html")
def guestbook(request: HttpRequest, player: PageContext, site_id: int) -> dict[str, Any]:
    content, reader = player.content, player.zoo.pk
    host = host_at(player.zoo, content, site_id)
    page = Paginator(entries_of(host.pk, reader), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    is_friend = are_friends(reader, host.pk)
    why_not = why_muted(reader) if is_friend else Refusal(GuestbookRefusal.STAMP_ONLY)
    return {
        "host": host,
        "own": host.pk == reader,
        "page": page,
        "lines": lines_of(player, page),
        "stamps": [print_of(content, stamp) for stamp in content.offered(Stamp)],
        "sign": player.action(
            reverse("sign_guestbook", args=[site_id]), next=reverse("guestbook", args=[site_id])
        ),
        "latest_own": max((each.pk for each in page if each.guest_id == reader), default=0),
        "is_friend": is_friend,
        "why_no_words": why_not and explain(why_not),
        "longest": content.one(SocialTuning).note_length,
        "kept": KEPT_OF_A_GUEST,
    }


@action(SigningForm)
def sign_guestbook(zoo_id: int, site_id: int, stamp: str, text: str) -> Done:
    operations.sign_guestbook(zoo_id, site_id, stamp, text)
    return Done(_("You have signed the guestbook."))


def _removal(player: PageContext, entry_id: int) -> Question:
    entry = removable_by(player.zoo.pk, entry_id)
    return Question(
        _("Remove the entry of {player}?").format(player=entry.guest.owner),
        [_("It goes for everybody, and can no longer be reported.")],
        _("Yes, remove it"),
    )


@action(ask=_removal)
def remove_entry(zoo_id: int, entry_id: int) -> Done:
    operations.remove_entry(zoo_id, entry_id)
    return Done(_("The entry is removed."))
