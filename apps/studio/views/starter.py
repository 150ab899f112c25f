"""Choosing which of an upgrade's starter values to put in the draft."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.content import starter
from apps.content.admin.links import url_of
from apps.content.admin.site import draft_of
from apps.content.operations import DraftMoved
from apps.content.queries import Draft
from apps.content.rules.problems import InvalidContent
from apps.content.rules.starter import Update
from apps.content.validation import describe
from apps.studio.diff import lines_that_differ, names_in
from apps.studio.models import ScheduledRelease
from apps.studio.views.base import designers_only, say_draft_moved, studio_page


class Box(NamedTuple):
    value: str
    ticked: bool


class Line(NamedTuple):
    """One field. It has no box if only the designers changed it."""

    label: str
    old: list[str]
    theirs: list[str]
    new: list[str]
    edited: bool
    box: Box | None


class Offer(NamedTuple):
    table: str
    name: str
    url: str
    box: Box
    lines: list[Line]


@designers_only
def starter_update(request: HttpRequest) -> HttpResponse:
    ticked = set() if "decline" in request.POST else set(request.POST.getlist("take"))
    if request.method == "POST" and (response := _answer(request, ticked)):
        return response
    draft = draft_of(request)
    updates = starter.updates_for(draft)
    untouched = [each for each in updates if not each.answered and not each.edited]
    edited = [each for each in updates if not each.answered and each.edited]
    scheduled = ScheduledRelease.objects.waiting().rows()
    answered = [each for each in updates if each.answered and each.id not in scheduled]
    if request.method != "POST":
        ticked = {_value(each) for each in untouched}
        # Or a row with one edit would keep all its old balance, among rows that have the new.
        ticked |= {_value(e, name) for e in edited for name in e.fields if name not in e.edited}
    by_table = groupby(_offers(untouched, draft, ticked), lambda offer: offer.table)
    return studio_page(
        request,
        "studio/starter.html",
        _("Starter update"),
        shown=starter.digest_of_updates(updates),
        untouched=[(table, list(offers)) for table, offers in by_table],
        edited=_offers(edited, draft, ticked),
        answered=_offers(answered, draft, ticked),
    )


def _answer(request: HttpRequest, ticked: Collection[str]) -> HttpResponse | None:
    chosen = {
        each.id: [n for n in each.fields if _value(each) in ticked or _value(each, n) in ticked]
        for each in starter.updates_for(Draft())
    }
    try:
        written = starter.answer_updates(chosen, request.user.pk, request.POST.get("shown", ""))
    except DraftMoved:
        say_draft_moved(request)
        return None
    except InvalidContent as invalid:
        refusal = _("Nothing was changed, because these values do not go together.")
        messages.error(request, " ".join([refusal, *map(describe, invalid.problems)]))
        return None
    if not written:
        messages.info(request, _("The draft keeps its values."))
        return redirect("admin:index")
    done = ngettext(
        "{count} row of the draft has new starter values. Simulate it, or publish it.",
        "{count} rows of the draft have new starter values. Simulate them, or publish them.",
        len(written),
    )
    messages.success(request, done.format(count=len(written)))
    return redirect("studio_publish")


def _value(update: Update, *field: str) -> str:
    return "/".join([*update.id, *field])


def _offers(updates: list[Update], draft: Draft, ticked: Collection[str]) -> list[Offer]:
    names, offers = names_in(draft), []
    for update in updates:
        row, lines = draft.rows[update.id], []
        fields, edited = update.fields, update.edited
        for field in row.pack_fields():
            if field.name in fields or field.name in edited:
                versions = update.old, update.theirs, update.new
                old, theirs, new = lines_that_differ(field, versions, names)
                value = _value(update, field.name)
                box = Box(value, value in ticked) if field.name in fields else None
                label = str(field.verbose_name)
                lines.append(Line(label, old, theirs, new, field.name in edited, box))
        box = Box(_value(update), _value(update) in ticked)
        offers.append(Offer(str(row._meta.verbose_name_plural), str(row), url_of(row), box, lines))
    return offers
