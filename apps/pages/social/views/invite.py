from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.questions import Question
from apps.social.operations import links
from apps.social.queries.links import link_status
from apps.wording.messages import explain


@screen("social/invite.html")
def invite(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    link = link_status(player.zoo, player.content)
    return {
        "link": link,
        "address": request.build_absolute_uri(link.url),
        "full": link.full and explain(link.full),
        "renew": player.action(reverse("renew_link")),
    }


def _renewal(player: PageContext) -> Question:
    return Question(
        _("Renew your invitation link?"),
        [_("The link that you have shared will stop working. The places that it used stay used.")],
        _("Yes, renew it"),
    )


@action(ask=_renewal)
def renew_link(zoo_id: int) -> Done:
    links.renew_link(zoo_id)
    return Done(_("You have a new invitation link."))
