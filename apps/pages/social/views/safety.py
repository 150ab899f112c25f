"""Blocking and reporting."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import NotFound
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.questions import Question
from apps.pages.social.presenters.players import keeper_of, player_card
from apps.pages.social.text_forms import ReportForm
from apps.social.models.reports import Subject
from apps.social.operations import blocks, reports
from apps.social.queries.blocks import blocks_by, player_to_answer
from apps.social.queries.mutes import why_muted
from apps.social.queries.received import received
from apps.social.queries.reports import evidence_for, reports_by
from apps.social.rules.content import SocialTuning
from apps.social.rules.reports import MOST_WAITING, Part
from apps.wording.messages import explain, say

ROWS_A_PAGE = 20
# The reporter may have seen only some of them, through the fog.
_FOR_OPERATORS = Part.HABITAT, Part.ANIMAL


@screen("social/safety/safety.html")
def safety(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    zoo_id = player.zoo.pk
    page = Paginator(blocks_by(zoo_id), ROWS_A_PAGE).get_page(request.GET.get("page"))
    muted = why_muted(zoo_id)
    return {
        "muted": muted and explain(muted),
        "page": page,
        "blocked": [
            (
                player_card(player.content, block.other),
                player.action(reverse("unblock_player", args=[block.other.site_id])),
            )
            for block in page
        ],
        "reports": reports_by(zoo_id)[:MOST_WAITING],
    }


@screen("social/safety/received.html")
def received_texts(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    kinds: dict[str, str] = {
        Subject.MESSAGE: _("Messages"),
        Subject.ENTRY: _("Guestbook"),
        Subject.POST: _("Club board"),
    }
    subject = asked if (asked := request.GET.get("subject", "")) in kinds else Subject.MESSAGE
    pages = Paginator(received(player.zoo.pk, subject), ROWS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    return {
        "kinds": kinds,
        "subject": subject,
        "page": page,
        "rows": [(row, player.action(reverse("block_player", args=[row.site]))) for row in page],
    }


@screen("social/safety/report.html")
def report(request: HttpRequest, player: PageContext, subject: str, number: int) -> dict[str, Any]:
    if subject not in Subject.values:
        raise NotFound
    quotes = evidence_for(player.zoo.pk, subject, number).quotes
    return {
        "subject": Subject(subject),
        "quotes": [(say(part), text) for part, text in quotes if part not in _FOR_OPERATORS],
        "send": player.action(reverse("file_report"), subject=subject, number=number),
        "longest": player.content.one(SocialTuning).note_length,
    }


@action(ReportForm)
def file_report(zoo_id: int, subject: str, number: int, note: str) -> Done:
    reports.file_report(zoo_id, subject, number, note)
    return Done(_("Your report is with the operators."), reverse("safety"))


def _blocking(player: PageContext, site_id: int) -> Question:
    other = player_to_answer(player.zoo.pk, site_id)
    return Question(
        _("Block {player}?").format(player=other.owner),
        [
            _("You will be hidden from each other, and any friendship ends. They are not told."),
            _("You can still report what they wrote to you."),
        ],
        _("Yes, block"),
        keeper_of(player.content, other),
        final=False,
    )


@action(ask=_blocking)
def block_player(zoo_id: int, site_id: int) -> Done:
    other = blocks.block_player(zoo_id, site_id)
    return Done(_("{player} is blocked.").format(player=other.owner), reverse("safety"))


@action()
def unblock_player(zoo_id: int, site_id: int) -> Done:
    other = blocks.unblock_player(zoo_id, site_id)
    return Done(_("{player} is no longer blocked.").format(player=other.owner))
