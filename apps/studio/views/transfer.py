"""Exporting the draft, and importing a file after a preview."""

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
from apps.content.rules.changes import Change
from apps.content.transfer import limits
from apps.content.transfer.exporting import export_file
from apps.content.transfer.faults import FileRefused, Place
from apps.content.transfer.importing import Plan, import_records, plan_import
from apps.content.transfer.reading import SUFFIXES, read_file
from apps.content.transfer.sheets import KEY, NOT_READY, Reading, Record
from apps.studio.diff import FieldDiff, RowDiff, diff_of
from apps.studio.review import review
from apps.studio.views.base import designers_only, studio_page

_MOST_ROWS_SHOWN = 500
_MEDIA_TYPES = {
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
# What the form's other fields may take of a request.
_MARGIN = 1000


@designers_only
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
    return read_file(upload.name or "", upload.read(limits.MOST_BYTES + 1))


def _preview(request: HttpRequest, reading: Reading) -> HttpResponse:
    draft = draft_of(request)
    plan = plan_import(reading.records, draft)
    shown = plan.changes[:_MOST_ROWS_SHOWN]
    return studio_page(
        request,
        "studio/transfer_preview.html",
        _("Preview of the import"),
        plan=plan,
        notes=reading.notes,
        previewed=_sealed(request, plan, reading.records),
        changes=list(map(_with_readiness, diff_of(shown, draft), shown)),
        not_shown=len(plan.changes) - len(shown),
        review=review(plan.tables, draft) if shown else None,
    )


def _with_readiness(diff: RowDiff, change: Change) -> RowDiff:
    marked = change.after[NOT_READY]
    if marked == (change.before or {}).get(NOT_READY, False):
        return diff
    before, after = (_("no"), _("yes")) if marked else (_("yes"), _("no"))
    line = FieldDiff(_("not ready"), [before] if change.before else [], [after])
    return diff._replace(fields=[*diff.fields, line])


def _sealed(request: HttpRequest, plan: Plan, records: list[Record]) -> str:
    """The form carries the previewed cells themselves, so the server keeps no upload."""
    places = {(record.table, record.values[KEY]): record.place for record in records}
    rows = [
        (c.table, places[c.id], {n: c.after[n] for n in [KEY, *c.fields]} if c.before else c.after)
        for c in plan.changes
    ]
    token = _signer(request).sign_object([plan.digest, rows], compress=True)
    if len(token) + _MARGIN > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise FileRefused.because(_("There are too many changes for one import. Split the file."))
    return token


def _confirm(request: HttpRequest) -> HttpResponse:
    try:
        digest, rows = _signer(request).unsign_object(request.POST["previewed"])
    except signing.BadSignature:
        raise FileRefused.because(
            _("This preview is no longer valid. Send the file again.")
        ) from None
    records = [Record(table, Place(*place), values) for table, place, values in rows]
    try:
        count = len(import_records(records, request.user.pk, digest).changes)
    except DraftMoved:
        messages.error(request, _("The draft has changed since you looked. Check it once more."))
        return _preview(request, Reading(records))
    done = ngettext(
        "{count} row was imported into the draft.",
        "{count} rows were imported into the draft.",
        count,
    )
    messages.success(request, done.format(count=count))
    return redirect("studio_publish")


def _signer(request: HttpRequest) -> signing.Signer:
    return signing.Signer(salt=f"studio.transfer.{request.user.pk}")
