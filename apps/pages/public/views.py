"""What needs no account."""

from http import HTTPStatus

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

from apps.content.queries import live_content
from apps.core.rules.text import Text
from apps.operators.models import LegalPage
from apps.operators.queries.health import Health, health_of
from apps.pages.public.showcase import showcase
from apps.wording.formats import local
from apps.world.models import World
from apps.world.queries import the_world


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("zoo")
    return render(
        request, "public/home.html", {"picture": showcase(live_content(), get_language() or "")}
    )


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        world = the_world()
    except (DatabaseError, InterfaceError, World.DoesNotExist):
        answer: dict[str, object] = {"ok": False, "health": "no database"}
    else:
        state = health_of(world)
        answer = {"ok": state != Health.STALE, "health": state, "tick": world.tick}
    status = HTTPStatus.OK if answer["ok"] else HTTPStatus.SERVICE_UNAVAILABLE
    return JsonResponse(answer, status=status)


# Tags stay text, and an image would call on another site.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")
_LOWEST_HEADING = 6


@require_safe
def legal(request: HttpRequest) -> HttpResponse:
    page = LegalPage.objects.first()
    text = local(Text(page.text_en, page.text_fr)) if page else ""
    return render(request, "public/legal.html", {"page": page, "text": _as_html(text)})


def _as_html(markdown: str) -> SafeString:
    """Its headings go one rank down, under the page's own."""
    tokens = _MARKDOWN.parse(markdown)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + 1, _LOWEST_HEADING)}"
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
