"""Exporting the draft, and importing a file after a preview."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.content.admin.site import draft_of
from apps.content.operations import DraftMoved
from apps.content.queries import Draft
from apps.content.rules.changes import Change
from apps.content.rules.packs import Row
from apps.content.transfer import limits
from apps.content.transfer.exporting import export_file
from apps.content.transfer.faults import FileRefused, Location
from apps.content.transfer.importing import Plan, import_records, plan_import
from apps.content.transfer.origins import Authors
from apps.content.transfer.reading import SUFFIXES, read_file
from apps.content.transfer.sheets import KEY, NOT_READY, Reading, Record
from apps.core.repeating import repeatable
from apps.studio.diff import FieldDiff, RowDiff, diff_of
from apps.studio.review import review
from apps.studio.views.base import designers_only, say_draft_moved, studio_page

_MOST_ROWS_SHOWN = 500
_MEDIA_TYPES = {
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
# What the form's other fields may take of a request.
_MARGIN = 1000


@designers_only
@repeatable(when=lambda request: bool(request.FILES))
def transfer(request: HttpRequest) -> HttpResponse:
    try:
        if "previewed" in request.POST:
            return _confirm(request)
        if request.method == "POST":
            return _preview(request, _uploaded(request))
        if request.GET.get("export") in _MEDIA_TYPES:
            return _download(request, request.GET["export"])
    except FileRefused as refused:
        return _start(request, refused.sentences)
    return _start(request, [])


def _start(request: HttpRequest, faults: list[str]) -> HttpResponse:
    return studio_page(
        request,
        "studio/transfer.html",
        _("Import and export"),
        faults=faults,
        suffixes=",".join(SUFFIXES),
    )


def _download(request: HttpRequest, file_format: str) -> HttpResponse:
    separator = ";" if "semicolons" in request.GET else ","
    disposition = content_disposition_header(True, f"builazoo-content.{file_format}")
    return HttpResponse(
        export_file(draft_of(request), file_format, separator),
        content_type=_MEDIA_TYPES[file_format],
        headers={"Content-Disposition": disposition},
    )


def _uploaded(request: HttpRequest) -> Reading:
    if (upload := request.FILES.get("file")) is None:
        raise FileRefused.because(_("Choose a file."))
    reading = read_file(upload.name or "", upload.read(limits.MOST_BYTES + 1))
    if "whole" in request.POST:
        reading.take_whole()
    return reading


def _preview(request: HttpRequest, reading: Reading) -> HttpResponse:
    draft = draft_of(request)
    plan = plan_import(reading.records, draft, request.user.pk)
    return studio_page(
        request,
        "studio/transfer_preview.html",
        _("Preview of the import"),
        plan=plan,
        notes=reading.notes,
        previewed=_sealed(request, plan, reading.records),
        review=review(plan.tables, draft) if plan.changes else None,
        **described(plan, draft),
    )


def described(plan: Plan, draft: Draft) -> dict[str, Any]:
    def shown(changes: list[Change], authors: Authors | None = None) -> list[RowDiff]:
        first = changes[:_MOST_ROWS_SHOWN]
        return list(map(_with_readiness, diff_of(first, draft, authors), first))

    return {
        "changes": shown(plan.changes),
        "not_shown": max(len(plan.changes) - _MOST_ROWS_SHOWN, 0),
        "conflicts": shown(plan.conflicts, plan.conflict_authors),
        "left_alone": shown(plan.left_alone),
    }


def _with_readiness(diff: RowDiff, change: Change) -> RowDiff:
    marked = change.after[NOT_READY]
    if marked == (change.before or {}).get(NOT_READY, False):
        return diff
    before, after = (_("no"), _("yes")) if marked else (_("yes"), _("no"))
    line = FieldDiff(_("not ready"), [before] if change.before else [], [after])
    return diff._replace(fields=[*diff.fields, line])


def _sealed(request: HttpRequest, plan: Plan, records: list[Record]) -> str:
    """The form carries the previewed cells themselves, so the server keeps no upload."""
    changes = {change.id: change for change in plan.changes}
    rows = [
        (record.table, record.place, _cells_used(record, change), record.exported_from)
        for record in records
        if (change := changes.get(record.id))
    ]
    token = _signer(request).sign_object([plan.digest, rows], compress=True)
    if len(token) + _MARGIN > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise FileRefused.because(_("There are too many changes for one import. Split the file."))
    return token


def _cells_used(record: Record, change: Change) -> Row:
    if change.before is None:
        return record.values
    return {name: record.values[name] for name in [KEY, *change.fields]}


def _confirm(request: HttpRequest) -> HttpResponse:
    try:
        digest, rows = _signer(request).unsign_object(request.POST["previewed"])
    except signing.BadSignature:
        raise FileRefused.because(
            _("This preview is no longer valid. Send the file again.")
        ) from None
    records = [
        Record(table, Location(*place), values, exported_from=mark)
        for table, place, values, mark in rows
    ]
    try:
        plan = import_records(records, request.user.pk, digest, "keep_draft" in request.POST)
    except DraftMoved:
        say_draft_moved(request)
        return _preview(request, Reading(records))
    count = len(plan.changes)
    done = ngettext(
        "{count} row was imported into the draft.",
        "{count} rows were imported into the draft.",
        count,
    )
    messages.success(request, done.format(count=count))
    return redirect("studio_publish")


def _signer(request: HttpRequest) -> signing.Signer:
    return signing.Signer(salt=f"studio.transfer.preview.{request.user.pk}")
