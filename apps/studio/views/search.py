from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from apps.content.admin.links import url_of
from apps.content.admin.site import draft_of
from apps.studio.views.base import designers_only, studio_page

_MOST_RESULTS = 100


@designers_only
def search(request: HttpRequest) -> HttpResponse:
    """Every table at once, by key and by name in either language."""
    query = request.GET.get("q", "").strip()
    found = [
        row
        for row in draft_of(request).rows.values()
        if query
        and any(
            query.casefold() in text.casefold()
            for text in (
                row.key,
                str(row),
                *(getattr(row, f"name_{in_}", "") for in_ in ("en", "fr")),
            )
        )
    ]
    results = [(row._meta.verbose_name, row, url_of(row)) for row in found[:_MOST_RESULTS]]
    return studio_page(
        request, "studio/search.html", _("Search"), query=query, results=results, count=len(found)
    )
