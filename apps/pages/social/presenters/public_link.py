from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from apps.pages.context import Action, PageContext
from apps.social.queries.public_links import public_link_of


@dataclass(frozen=True)
class LinkPanel:
    """`url` is empty while the link is off."""

    url: str
    open: Action
    renew: Action
    close: Action


def link_panel(request: HttpRequest, player: PageContext) -> LinkPanel:
    link = public_link_of(player.zoo.pk)
    return LinkPanel(
        request.build_absolute_uri(reverse("public_zoo", args=[link.key])) if link else "",
        player.action(reverse("open_public_link")),
        player.action(reverse("renew_public_link")),
        player.action(reverse("close_public_link")),
    )
