"""The page of a zoo that needs no account, and its player's switches."""

from dataclasses import replace

from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.content.queries import live_content
from apps.core.rules.refusals import NotFound
from apps.equipment.rules.avatars import avatar_sprite
from apps.neighbours.queries import grounds_of
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action
from apps.pages.drawing.picture import picture
from apps.pages.questions import Question
from apps.pages.social.presenters.herds import herds_of
from apps.social.operations import public_links
from apps.social.queries import public_links as links
from apps.zoo.models import Zoo

# However many people look, a process draws a zoo once in this time.
_DRAWING_SECONDS = 60


@never_cache
@require_safe
def public_zoo(request: HttpRequest, key: str) -> HttpResponse:
    try:
        zoo = links.public_zoo(key)
    except NotFound as missing:
        raise Http404 from missing
    context = {"name": zoo.site.name, "grounds": _drawn(zoo)}
    response = render(request, "social/public/zoo.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


def _drawn(zoo: Zoo) -> str | None:
    """With none of the player's own words: nobody here could report them."""

    def draw() -> str:
        grounds, content = grounds_of(zoo), live_content()
        scene = picture(grounds, content, avatar=avatar_sprite(content, zoo.avatar))
        shown = {"picture": replace(scene, name_signs=()), "herds": herds_of(content, grounds)}
        return render_to_string("social/public/grounds.html", shown)

    key = f"public-zoo/{zoo.pk}/{live_content().release}/{get_language()}"
    return cache.get_or_set(key, draw, _DRAWING_SECONDS)


@action()
def open_public_link(zoo_id: int) -> Done:
    public_links.open_link(zoo_id)
    return Done(_("Your public link is on."))


def _renewing(player: PageContext) -> Question:
    said = _("Those who have the present address will no longer see your zoo.")
    return Question(_("Change your public link?"), [said], _("Yes, change it"), grave=False)


@action(ask=_renewing)
def renew_public_link(zoo_id: int) -> Done:
    public_links.renew_link(zoo_id)
    return Done(_("Your public link has a new address."))


def _closing(player: PageContext) -> Question:
    said = _("If you turn it on again, it will have a new address.")
    return Question(_("Turn your public link off?"), [said], _("Yes, turn it off"), grave=False)


@action(ask=_closing)
def close_public_link(zoo_id: int) -> Done:
    public_links.close_link(zoo_id)
    return Done(_("Your public link is off."))
