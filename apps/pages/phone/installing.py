"""What a browser needs to put the game on a home screen. None of it depends on who asks."""

import json
from collections.abc import Callable
from functools import wraps
from importlib.metadata import version

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from apps.pages.decorators import View

_FOREST, _SKY = "#17463a", "#7cc7f2"
_ICONS = ("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")
_OFFLINE_FILES = (
    *("css/common/tokens.css", "css/common/base.css", "css/common/controls.css"),
    *("css/phone/offline.css", "img/favicon.svg"),
)


def _in_the_language_asked(view: Callable[[str], HttpResponse]) -> View:
    """It is in the address, since browsers fetch a manifest without cookies."""

    @wraps(view)
    def translated(request: HttpRequest) -> HttpResponse:
        asked = request.GET.get("language", "")
        language = asked if asked in dict(settings.LANGUAGES) else request.LANGUAGE_CODE
        with translation.override(language):
            response = view(language)
        response["Content-Language"] = language
        return response

    return require_safe(cache_control(no_cache=True)(translated))


@_in_the_language_asked
def manifest(language: str) -> HttpResponse:
    icons = [
        {
            "src": static(f"img/app/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    described = {
        "id": reverse("home"),
        "name": "Builazoo",
        "short_name": "Builazoo",
        "description": _("Build a zoo, breed its animals, and trade with other players."),
        "lang": language,
        "start_url": reverse("home"),
        "scope": reverse("home"),
        "display": "standalone",
        "theme_color": _FOREST,
        "background_color": _SKY,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@_in_the_language_asked
def service_worker(language: str) -> HttpResponse:
    """A worker's scope is its folder, so this loads the real one from the root."""
    options = {
        # When these lines change, browsers install the worker again.
        "cache": f"builazoo-{version('builazoo')}-{language}",
        "offline": f"{reverse('offline')}?language={language}",
        "files": [static(name) for name in _OFFLINE_FILES],
        "icon": static("img/app/icon-192.png"),
    }
    script = json.dumps(static("js/phone/service-worker.js"))
    source = f"self.OPTIONS = {json.dumps(options)};\nimportScripts({script});\n"
    return HttpResponse(source, content_type="text/javascript")


@_in_the_language_asked
def offline(language: str) -> HttpResponse:
    styles = [name for name in _OFFLINE_FILES if name.endswith(".css")]
    context = {"language": language, "styles": styles}
    return HttpResponse(render_to_string("phone/offline.html", context))
