"""Publishing from the admin, and what a designer is shown before it."""

from collections.abc import Iterator
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.content import queries
from apps.content.admin.links import list_url, row_url
from apps.content.operations import publish
from apps.content.registry import content_models
from apps.content.rules.problems import InvalidContent
from apps.content.validation import describe, problems_in

PUBLISH_PAGE = "admin:content_release_publish"


class PendingRow(NamedTuple):
    """`fields` holds the labels of those that changed; a new row has none."""

    table: str
    key: str
    url: str
    fields: list[str]


class LinkedProblem(NamedTuple):
    sentence: str
    url: str


def may_publish(request: HttpRequest) -> bool:
    return request.user.has_perm("content.add_release")


def publish_and_report(request: HttpRequest, note: str = "") -> bool:
    """False if the draft was refused."""
    try:
        release = publish(request.user.pk, note)
    except InvalidContent:
        messages.error(request, _("Nothing was published. Your changes are kept in the draft."))
        return False
    if release:
        messages.success(request, _("Release {number} is live.").format(number=release.number))
    else:
        messages.info(request, _("There was nothing new to publish."))
    return True


def pending_rows() -> Iterator[PendingRow]:
    models = content_models()
    for change in queries.pending_changes():
        model, key = models[change.table], change.draft["key"]
        changed = change.fields if change.live else []
        labels = [str(field.verbose_name) for field in model.pack_fields() if field.name in changed]
        yield PendingRow(str(model._meta.verbose_name), key, row_url(model, key), labels)


def draft_problems() -> Iterator[LinkedProblem]:
    models = content_models()
    for problem in problems_in(queries.draft_tables()):
        model = models[problem.table]
        url = row_url(model, problem.key, problem.field) or list_url(model)
        yield LinkedProblem(describe(problem), url)
