"""Sprites and colours, at addresses that browsers keep for ever."""

from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.content import Coat
from apps.pages.drawing.art import Sheet, sheet_of
from apps.pages.drawing.light import Light
from apps.pages.drawing.seasons import sheet_in
from apps.pages.frame.palette import palette_of
from apps.sprites.rules.boxes import Sprite
from apps.world.rules.content import Season
from apps.zoo.rules.content import Species

FOR_EVER = int(timedelta(days=365).total_seconds())


@require_safe
def sprites(request: HttpRequest, key: str, digest: str) -> HttpResponse:
    content = live_content()
    return serve_sheet(sheet_of(content, _sprite_or_404(content, key)), digest)


@require_safe
def coats(request: HttpRequest, coat: str, key: str, digest: str) -> HttpResponse:
    content = live_content()
    # Any pair would let a stranger fill the memory with sheets that no page shows.
    if coat not in content.table(Coat) or all(
        species.sprite != key for species in content.table(Species).values()
    ):
        raise Http404
    return serve_sheet(sheet_of(content, content.get(Sprite, key), coat), digest)


@require_safe
def scenery(request: HttpRequest, season: str, hour: str, key: str, digest: str) -> HttpResponse:
    content = live_content()
    if season not in content.table(Season) or hour not in ("day", "night"):
        raise Http404
    light = Light(content.get(Season, season), night=hour == "night")
    return serve_sheet(sheet_in(content, _sprite_or_404(content, key), light), digest)


@require_safe
def palette(request: HttpRequest, digest: str) -> HttpResponse:
    colours = palette_of(live_content())
    if request.path != colours.url:
        return redirect(colours.url)
    return _kept_for_ever(colours.css, "text/css")


def _sprite_or_404(content: Catalogue, key: str) -> Sprite:
    if key not in content.table(Sprite):
        raise Http404
    return content.get(Sprite, key)


def serve_sheet(sheet: Sheet, digest: str) -> HttpResponse:
    if digest != sheet.digest:
        return redirect(sheet.url)
    return _kept_for_ever(sheet.svg, "image/svg+xml")


def _kept_for_ever(body: str, content_type: str) -> HttpResponse:
    response = HttpResponse(body, content_type=content_type)
    patch_cache_control(response, public=True, max_age=FOR_EVER, immutable=True)
    return response
