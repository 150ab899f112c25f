"""Players' invitation links. A code is a zoo's public id, then a signature."""

import re
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal, why_not
from apps.social.models import InvitationLink
from apps.social.rules.content import SocialTuning
from apps.social.rules.links import LinkRefusal
from apps.world.queries import room_near, the_world
from apps.zoo.models import Zoo

# The name of the code in an address.
PARAMETER = "friend"
_SIGNATURE_LENGTH = 20
_CODE = re.compile(r"([0-9]{1,9})-[0-9a-f]+")


class LinkStatus(NamedTuple):
    """`url` is only a path, if the site does not know its own address."""

    code: str
    url: str
    brought: int
    most: int
    full: Refusal | None
    sign_up: str


def link_status(zoo: Zoo, content: Catalogue) -> LinkStatus:
    link = link_of(zoo)
    code, most = _code(link), content.one(SocialTuning).link_places
    url = settings.SITE_URL + reverse("sign_up", query={PARAMETER: code})
    full = why_not(require_a_place, link, content)
    return LinkStatus(code, url, link.brought, most, full, the_world().sign_up)


def link_of(zoo: Zoo) -> InvitationLink:
    link = InvitationLink.objects.filter(zoo=zoo).first() or InvitationLink()
    link.zoo = zoo
    return link


def link_with(code: str) -> InvitationLink:
    """It is stale once renewed, and while its player is gone or suspended."""
    players = Zoo.objects.filter(owner__is_active=True, owner__suspended_for="")
    parts = _CODE.fullmatch(code)
    zoo = parts and players.filter(site=int(parts[1])).select_related("owner", "site").first()
    if zoo and constant_time_compare(code, _code(link := link_of(zoo))):
        return link
    raise Refusal(LinkRefusal.LINK_STALE)


def require_a_place(link: InvitationLink, content: Catalogue) -> None:
    if link.brought >= content.one(SocialTuning).link_places:
        raise Refusal(LinkRefusal.LINK_FULL)
    if room_near(content, link.zoo.site.spot) is None:
        raise Refusal(LinkRefusal.LINK_CROWDED)


def _code(link: InvitationLink) -> str:
    zoo = link.zoo
    signed = f"{zoo.site_id} {zoo.owner_id} {link.renewals}"
    signature = salted_hmac("invitation link", signed, algorithm="sha256").hexdigest()
    return f"{zoo.site_id}-{signature[:_SIGNATURE_LENGTH]}"
