"""What needs no account."""

from datetime import timedelta
from http import HTTPStatus

from django.db import DatabaseError, InterfaceError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.operators.queries.health import Health, health_of
from apps.pages.presenters.art import Sheet, sheet_of
from apps.pages.presenters.palette import palette_of
from apps.pages.presenters.scene.seasons import sheet_in
from apps.pages.presenters.scene.showcase import showcase
from apps.pages.rules.light import Light
from apps.sprites.rules.boxes import Sprite
from apps.world.models import World
from apps.world.queries import the_world
from apps.world.rules.content import Season

FOR_EVER = int(timedelta(days=365).total_seconds())


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("zoo")
    return render(request, "home.html", {"picture": live_content().derived(showcase)})


@require_safe
def sprites(request: HttpRequest, key: str, digest: str) -> HttpResponse:
    content = live_content()
    return serve_sheet(sheet_of(content, _sprite_or_404(content, key)), digest)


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
