from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest

from apps.pages.decorators import screen
from apps.pages.presenters.finance import accounts
from apps.pages.presenters.journal import line
from apps.pages.presenters.play import Play
from apps.pages.queries import journal_of

LINES_A_PAGE = 30


@screen("records/journal.html")
def journal(request: HttpRequest, play: Play) -> dict[str, Any]:
    page = Paginator(journal_of(play.zoo.pk), LINES_A_PAGE).get_page(request.GET.get("page"))
    return {"page": page, "lines": [line(play, entry) for entry in page]}


@screen("records/finance.html")
def finance(request: HttpRequest, play: Play) -> dict[str, Any]:
    return {"accounts": accounts(play), "in_office": True}
