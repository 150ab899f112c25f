"""Reviewing and publishing the draft, discarding it, and rolling back."""

from collections.abc import Callable

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from apps.content import operations, queries
from apps.content.admin.site import draft_of
from apps.content.models import Discard, Release
from apps.content.rules.changes import Change, by_id, by_table, changes_between
from apps.content.rules.packs import Tables
from apps.content.rules.problems import InvalidContent
from apps.content.validation import describe
from apps.core.rules.text import Text
from apps.operators.operations.switches import write_in_journals
from apps.studio import scheduling
from apps.studio.diff import diff_of
from apps.studio.forms import NoteForm, TimeForm
from apps.studio.review import review
from apps.studio.views.base import designers_only, say_draft_moved, studio_page

PUBLISH_PAGE = "studio_publish"
RELEASES_PAGE = "admin:content_release_changelist"


@designers_only
def publish(request: HttpRequest) -> HttpResponse:
    form = NoteForm(request.POST if request.method == "POST" else None)
    reviewed = request.POST.get("reviewed", "")
    # Enter, in the time's field, presses the first button: that must not publish at once.
    later = TimeForm(request.POST if "schedule" in request.POST or request.POST.get("at") else None)
    if later.is_bound:
        if form.is_valid() and later.is_valid() and (response := _schedule(request, form, later)):
            return response
    elif form.is_valid() and _confirmed(
        request,
        form,
        queries.draft_tables(),
        lambda note: operations.publish(request.user.pk, note, reviewed),
    ):
        return redirect(RELEASES_PAGE)
    draft, authors = draft_of(request), queries.authors_by_row()
    changes = draft.changes
    theirs = [c for c in changes if authors[c.id].keys() - {request.user.pk}]
    return studio_page(
        request,
        "studio/publish.html",
        _("Unpublished changes"),
        form=form,
        later=later,
        reviewed=queries.digest_of_step(draft.tables),
        others_changes=diff_of(theirs, draft, authors),
        changes=diff_of((change for change in changes if change not in theirs), draft, authors),
        held_back=[draft.rows[row_id] for row_id in sorted(draft.held_back)],
        review=review(draft.tables, draft),
        discards=Discard.objects.select_related("author").defer("pack"),
    )


def _schedule(request: HttpRequest, form: NoteForm, later: TimeForm) -> HttpResponse | None:
    if not _dangers_were_shown(request, queries.draft_tables()):
        return None
    try:
        scheduled = scheduling.schedule(
            later.cleaned_data["at"],
            request.user.pk,
            request.POST.get("reviewed", ""),
            request.POST.get("dangers", "").split(),
            **form.cleaned_data,
        )
    except InvalidContent as invalid:
        refusal = _("Nothing was scheduled. Your changes are kept in the draft.")
        messages.error(request, " ".join([refusal, *map(describe, invalid.problems)]))
        return None
    except operations.DraftMoved:
        say_draft_moved(request)
        return None
    if scheduled is None:
        messages.info(request, _("There was nothing new to publish."))
        return redirect("studio_calendar")
    messages.success(request, _("The release is scheduled."))
    return redirect(scheduled)


def publish_saved(request: HttpRequest) -> HttpResponse | None:
    """Straight away, unless there is something that its author should see first."""
    draft, authors = queries.Draft(), queries.authors_by_row()
    verdict = review(draft.tables, draft)
    if any(authors[change.id].keys() - {request.user.pk} for change in draft.changes):
        messages.warning(request, _("Not published yet: other designers' changes would go too."))
    elif verdict.impact.animals:
        messages.warning(request, _("Not published yet: it would put animals in danger."))
    elif verdict.blocked:
        messages.warning(request, _("Not published yet: it would block a scheduled release."))
    else:
        digest, earnings = queries.digest_of_step(draft.tables), verdict.earnings_in_words
        if _go_live(request, None, lambda note: operations.publish(request.user.pk, note, digest)):
            for warning in verdict.new_warnings:
                messages.warning(request, warning.sentence)
            if earnings:
                messages.info(request, " ".join(earnings))
            return None
    return redirect(PUBLISH_PAGE)


@designers_only
def discard(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            operations.discard_draft(request.user.pk, request.POST.get("reviewed", ""))
        except operations.DraftMoved:
            say_draft_moved(request)
        else:
            messages.success(request, _("The draft is the same as the live game."))
            return redirect("admin:index")
    draft, live = draft_of(request), by_id(queries.live_tables())
    going = draft.unpublished
    changes = [Change(row_id[0], live.get(row_id), row) for row_id, row in going.items()]
    return studio_page(
        request,
        "studio/discard.html",
        _("Discard the draft"),
        reviewed=queries.digest_of_step(by_table(going)),
        changes=diff_of(changes, draft, queries.authors_by_row()),
        days=operations.DISCARDS_KEPT_FOR.days,
    )


@designers_only
def release(request: HttpRequest, number: int) -> HttpResponse:
    shown = get_object_or_404(Release.objects.defer("pack").select_related("author"), pk=number)
    changes = []
    if number > 1:
        changes = changes_between(*map(queries.tables_of_release, (number - 1, number)))
    return studio_page(
        request,
        "studio/release.html",
        str(shown),
        release=shown,
        is_live=number == queries.live_content().release,
        changes=diff_of(changes, draft_of(request)),
    )


@designers_only
def roll_back(request: HttpRequest, number: int) -> HttpResponse:
    get_object_or_404(Release.objects.only("number"), pk=number)
    initial = {"note": _("Back to release {number}.").format(number=number)}
    form = NoteForm(request.POST if request.method == "POST" else None, initial=initial)
    reviewed, tables = request.POST.get("reviewed", ""), operations.rollback_tables(number)
    if form.is_valid() and _confirmed(
        request,
        form,
        tables,
        lambda note: operations.roll_back(number, request.user.pk, note, reviewed),
        _say_game_moved,
    ):
        return redirect(RELEASES_PAGE)
    draft = draft_of(request)
    return studio_page(
        request,
        "studio/roll_back.html",
        _("Roll back to release {number}").format(number=number),
        form=form,
        reviewed=queries.digest_of_step(tables),
        changes=diff_of(changes_between(queries.live_tables(), tables), draft),
        review=review(tables, draft),
    )


def _say_game_moved(request: HttpRequest) -> None:
    messages.error(request, _("The live game has changed since you looked. Check it once more."))


def _confirmed(
    request: HttpRequest,
    form: NoteForm,
    tables: Tables,
    operation: Callable[[str], Release | None],
    say_moved: Callable[[HttpRequest], None] = say_draft_moved,
) -> bool:
    return _dangers_were_shown(request, tables) and _go_live(request, form, operation, say_moved)


def _dangers_were_shown(request: HttpRequest, tables: Tables) -> bool:
    """Players go on playing while the page is open, so its list of dangers can go out of date."""
    if request.POST.get("reviewed") == queries.digest_of_step(tables):
        shown = request.POST.get("dangers", "").split()
        if not set(review(tables, queries.Draft()).dangers).issubset(shown):
            messages.error(request, _("Not published yet: it would put animals in danger."))
            return False
    return True


def _go_live(
    request: HttpRequest,
    form: NoteForm | None,
    operation: Callable[[str], Release | None],
    say_moved: Callable[[HttpRequest], None] = say_draft_moved,
) -> bool:
    """False if it was refused."""
    typed = form.cleaned_data if form else {}
    try:
        with transaction.atomic():
            made = operation(typed.get("note", ""))
            if made and typed.get("announce"):
                write_in_journals(Text(typed["note"], typed["note_fr"]))
    except InvalidContent:
        messages.error(request, _("Nothing was published. Your changes are kept in the draft."))
        return False
    except operations.DraftMoved:
        say_moved(request)
        return False
    if made:
        messages.success(request, _("Release {number} is live.").format(number=made.number))
    else:
        messages.info(request, _("There was nothing new to publish."))
    return True
