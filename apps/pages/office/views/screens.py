from typing import Any

from django.http import HttpRequest

from apps.adviser.missions import missions_at_hand
from apps.pages.addresses import number_in
from apps.pages.context import PageContext
from apps.pages.decorators import screen
from apps.pages.office.presenters import trends as charts
from apps.pages.office.presenters.adviser import adviser_page
from apps.pages.office.presenters.finance import accounts
from apps.pages.office.presenters.help import illustrated
from apps.pages.office.presenters.journal import journal_page
from apps.pages.office.presenters.studbook import studbook_page
from apps.stats.rules.trends import SPANS


@screen("office/trends.html")
def trends(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    asked = number_in(request.GET.get("span", ""))
    span = asked if asked and asked in SPANS else SPANS[0]
    return {"trends": charts.trends(player, span), "in_office": True}


@screen("office/adviser.html")
def adviser(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    missions = missions_at_hand(player.estate, player.content, player.tick)
    return {"adviser": adviser_page(player), "missions": missions, "in_office": True}


@screen("office/studbook.html")
def studbook(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    level = number_in(request.GET.get("level", ""))
    return {"book": studbook_page(player, level), "in_office": True}


@screen("office/help.html")
def handbook(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {"topics": illustrated(player.content), "in_office": True}


@screen("office/journal.html")
def journal(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {"journal": journal_page(player, request.GET), "in_office": True}


@screen("office/finance.html")
def finance(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {"accounts": accounts(player), "in_office": True}
