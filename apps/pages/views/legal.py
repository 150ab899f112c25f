from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

from apps.core.rules.text import Text
from apps.game.wording import local
from apps.operators.models import LegalPage

# Tags stay text, and an image would call on another site.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")
_LOWEST_HEADING = 6


@require_safe
def legal(request: HttpRequest) -> HttpResponse:
    page = LegalPage.objects.first()
    text = local(Text(page.text_en, page.text_fr)) if page else ""
    return render(request, "legal.html", {"page": page, "text": _as_html(text)})


def _as_html(markdown: str) -> SafeString:
    """Its headings go one rank down, under the page's own."""
    tokens = _MARKDOWN.parse(markdown)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + 1, _LOWEST_HEADING)}"
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
