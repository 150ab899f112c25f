from typing import Protocol

from django.http import HttpRequest, HttpResponse

from apps.content.queries import Draft

PUBLISH = "content.add_release"


class ContentSite(Protocol):
    """What content forms need of the admin site. The studio knows the rest of the game."""

    def publish_saved(self, request: HttpRequest) -> HttpResponse | None:
        """After “Save and publish”: None if it went live, else the page that says why not."""


def may_publish(request: HttpRequest) -> bool:
    return request.user.has_perm(PUBLISH)


def draft_of(request: HttpRequest) -> Draft:
    """Read once for a page, when it is drawn."""
    if "_draft" not in vars(request):
        vars(request)["_draft"] = Draft()
    draft: Draft = vars(request)["_draft"]
    return draft
