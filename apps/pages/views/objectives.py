from typing import Any

from django.http import HttpRequest

from apps.pages.decorators import screen
from apps.pages.presenters.play import Play
from apps.pages.presenters.quest import whole_chain


@screen("guide/objectives.html")
def objectives(request: HttpRequest, play: Play) -> dict[str, Any]:
    return {"chain": whole_chain(play)}
