"""What a discard or a deletion took out of the draft, and bringing it back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.content import queries
from apps.content.admin.site import draft_of
from apps.content.models import Discard
from apps.content.operations import DraftMoved
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.recovering import plan_recovery, recover
from apps.studio.diff import diff_of
from apps.studio.views.base import designers_only, say_draft_moved, studio_page
from apps.studio.views.transfer import described


@designers_only
def discarded(request: HttpRequest, number: int) -> HttpResponse:
    """It offers a designer their own work, unless they had none or ask for everyone's."""
    discard, user_id = get_object_or_404(Discard, pk=number), request.user.pk or 0
    mine = discard.edits.filter(author=user_id)
    only_of = user_id if mine.exists() and "everything" not in request.GET else None
    if "dismiss" in request.POST:
        mine.update(told=True)
        return redirect("admin:index")
    if request.method == "POST" and _bring_back(request, discard, only_of):
        mine.update(told=True)
        return redirect("studio_publish")
    draft, lost = draft_of(request), queries.changes_lost_in(discard)
    try:
        plan = plan_recovery(discard, draft, only_of)
        context = {"previewed": plan.digest, **described(plan, draft)}
    except FileRefused as refused:
        context = {"faults": refused.sentences}
    return studio_page(
        request,
        "studio/discarded.html",
        _("Discarded work"),
        discard=discard,
        lost=diff_of(lost, draft, queries.authors_by_row(discard.edits.all())),
        is_partial=only_of is not None and mine.count() < len(lost),
        is_unread=mine.filter(told=False).exists(),
        **context,
    )


def _bring_back(request: HttpRequest, discard: Discard, only_of: int | None) -> bool:
    previewed, keep_draft = request.POST.get("previewed", ""), "keep_draft" in request.POST
    try:
        plan = recover(discard, request.user.pk or 0, only_of, previewed, keep_draft)
    except DraftMoved:
        say_draft_moved(request)
        return False
    except FileRefused as refused:
        messages.error(request, " ".join(refused.sentences))
        return False
    count = len(plan.changes)
    done = ngettext(
        "{count} row is back in the draft.", "{count} rows are back in the draft.", count
    )
    messages.success(request, done.format(count=count))
    return True
