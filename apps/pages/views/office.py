from typing import Any

from django.http import HttpRequest

from apps.game.rules.trends import SPANS
from apps.pages.decorators import screen
from apps.pages.presenters.office import trends as charts
from apps.pages.presenters.office.adviser import consultation
from apps.pages.presenters.office.help import illustrated
from apps.pages.presenters.play import Play
from apps.pages.selection import number_in


@screen("office/trends.html")
def trends(request: HttpRequest, play: Play) -> dict[str, Any]:
    asked = number_in(request.GET.get("span", ""))
    span = asked if asked and asked in SPANS else SPANS[0]
    return {"trends": charts.trends(play, span), "in_office": True}


@screen("office/adviser.html")
def adviser(request: HttpRequest, play: Play) -> dict[str, Any]:
    return {"consultation": consultation(play), "in_office": True}


@screen("office/help.html")
def handbook(request: HttpRequest, play: Play) -> dict[str, Any]:
    return {"topics": illustrated(play.content), "in_office": True}
