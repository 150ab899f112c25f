"""The world map, and its images."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal, attempt
from apps.game.wording import explain
from apps.pages.decorators import screen, zoo_required
from apps.pages.glance import Glance
from apps.pages.presenters.play import Play
from apps.pages.presenters.world.atlas import Atlas
from apps.pages.presenters.world.choice import Choice
from apps.pages.presenters.world.dashboard import dashboard
from apps.pages.presenters.world.ground import ground_image
from apps.pages.presenters.world.happenings import happenings
from apps.pages.presenters.world.panels.overview import overview_panel
from apps.pages.presenters.world.panels.sites import site_panel
from apps.pages.presenters.world.picture import picture
from apps.pages.presenters.world.sheets import site_sheet
from apps.pages.presenters.world.skies import bulletins
from apps.pages.rules.lens import Lens
from apps.pages.selection import number_in
from apps.pages.views.public import FOR_EVER, serve_sheet
from apps.sprites.rules.boxes import Sprite
from apps.world.rules.calendar import date_at
from apps.zoo.rules.exploring import radius_at_zoom

_LAST_SITE, _LAST_ZOOM = "last_site", "last_zoom"


def world(request: HttpRequest) -> HttpResponse:
    """Cookies remember the last site and the last zoom, so that looking writes nothing."""
    response, choice = _world(request), Choice.read(request.GET)
    for name, number in ((_LAST_SITE, choice.site), (_LAST_ZOOM, choice.zoom)):
        if number is not None and response.status_code == HTTPStatus.OK:
            response.set_cookie(
                name,
                str(number),
                max_age=FOR_EVER,
                path=request.path,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
    return response


@screen("world/world.html")
def _world(request: HttpRequest, play: Play) -> dict[str, Any]:
    last_site = None if request.GET else number_in(request.COOKIES.get(_LAST_SITE, ""))
    last_zoom = number_in(request.COOKIES.get(_LAST_ZOOM, "")) or 0
    atlas = Atlas(play, Choice.read(request.GET), last_site, last_zoom)
    drawn, chosen = picture(atlas), atlas.chosen
    return {
        "picture": drawn,
        "board": dashboard(atlas),
        "bulletins": bulletins(atlas),
        "happenings": happenings(atlas),
        "panel": site_panel(atlas, chosen) if chosen else overview_panel(atlas),
        "chosen": chosen,
        "choice": atlas.choice,
        "close_url": atlas.choice.instead() if chosen or atlas.choice.tab else "",
        "is_night": play.sky.is_night,
        "tick_seconds": settings.TICK_SECONDS,
        "refusal": atlas.refusal,
        "refusal_text": atlas.refusal and explain(atlas.refusal),
    }


@require_safe
@zoo_required
def ground(request: HttpRequest, glance: Glance, zoom: int) -> HttpResponse:
    content, zoo = live_content(), glance.zoo
    radius = attempt(radius_at_zoom, content, zoo.map_level, zoom)
    if isinstance(radius, Refusal):
        return JsonResponse(
            {"code": radius.code, "message": explain(radius)}, status=HTTPStatus.CONFLICT
        )
    season, heat = date_at(content, glance.tick).season, "heat" in request.GET
    image = ground_image(content, glance.seed, Lens(zoo.site.spot, radius), season, heat)
    response = HttpResponse(image, content_type="image/svg+xml")
    patch_cache_control(response, private=True, max_age=FOR_EVER)
    return response


@require_safe
def site_sprites(request: HttpRequest, hour: str, key: str, digest: str) -> HttpResponse:
    content = live_content()
    if hour not in ("day", "night") or key not in content.table(Sprite):
        raise Http404
    return serve_sheet(site_sheet(content, key, hour == "night"), digest)
