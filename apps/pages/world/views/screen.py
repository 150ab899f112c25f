"""The world map, and its images."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal, attempt
from apps.pages.addresses import number_in
from apps.pages.context import PageContext
from apps.pages.decorators import screen, zoo_required
from apps.pages.page_version import PageVersion
from apps.pages.public.assets import FOR_EVER, serve_sheet
from apps.pages.world.presenters.city_news import city_news
from apps.pages.world.presenters.dashboard import dashboard
from apps.pages.world.presenters.ground import ground_image
from apps.pages.world.presenters.panels.overview import overview_panel
from apps.pages.world.presenters.panels.sites import site_panel
from apps.pages.world.presenters.picture import picture
from apps.pages.world.presenters.sheets import site_sheet
from apps.pages.world.presenters.skies import bulletins
from apps.pages.world.presenters.viewport import Viewport
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.pages.world.selection import MapSelection
from apps.sprites.rules.boxes import Sprite
from apps.wording.messages import explain
from apps.world.rules.calendar import date_at
from apps.zoo.rules.exploring import radius_at_zoom

_LAST_SITE, _LAST_ZOOM = "last_site", "last_zoom"


def world(request: HttpRequest) -> HttpResponse:
    """Cookies remember the last site and the last zoom, so that looking writes nothing."""
    response, choice = _world(request), MapSelection.read(request.GET)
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
def _world(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    last_site = None if request.GET else number_in(request.COOKIES.get(_LAST_SITE, ""))
    last_zoom = number_in(request.COOKIES.get(_LAST_ZOOM, "")) or 0
    visible = VisibleMap(player, MapSelection.read(request.GET), last_site, last_zoom)
    drawn, chosen = picture(visible), visible.chosen
    return {
        "picture": drawn,
        "board": dashboard(visible),
        "bulletins": bulletins(visible),
        "city_news": city_news(visible),
        "panel": site_panel(visible, chosen) if chosen else overview_panel(visible),
        "chosen": chosen,
        "choice": visible.choice,
        "close_url": visible.choice.instead() if chosen or visible.choice.tab else "",
        "is_night": player.sky.is_night,
        "tick_seconds": settings.TICK_SECONDS,
        "refusal": visible.refusal,
        "refusal_text": visible.refusal and explain(visible.refusal),
    }


@require_safe
@zoo_required
def ground(request: HttpRequest, current: PageVersion, zoom: int) -> HttpResponse:
    content, zoo = live_content(), current.zoo
    radius = attempt(radius_at_zoom, content, zoo.map_level, zoom)
    if isinstance(radius, Refusal):
        return JsonResponse(
            {"code": radius.code, "message": explain(radius)}, status=HTTPStatus.CONFLICT
        )
    season, heat = date_at(content, current.tick).season, "heat" in request.GET
    image = ground_image(content, current.seed, Viewport(zoo.site.spot, radius), season, heat)
    response = HttpResponse(image, content_type="image/svg+xml")
    patch_cache_control(response, private=True, max_age=FOR_EVER)
    return response


@require_safe
def site_sprites(request: HttpRequest, hour: str, key: str, digest: str) -> HttpResponse:
    content = live_content()
    if hour not in ("day", "night") or key not in content.table(Sprite):
        raise Http404
    return serve_sheet(site_sheet(content, key, hour == "night"), digest)
