"""Causing notifications, and reading them as a player does."""

import re

from apps.notifications.queries import inbox_of
from apps.trade.operations.buying import place_bid
from apps.zoo.operations.actions import grant
from tests.support.game import new_zoo
from tests.support.market import put_up
from tests.support.pages import version_of


def outbid(zoo):
    """By another player, on a third one's lot. Returns the lot."""
    seller, rival = (new_zoo(role) for role in ("seller", "rival"))
    lot = put_up(seller)
    for bidder, amount in (zoo, 40), (rival, 60):
        grant(bidder.pk, amount)
        place_bid(bidder.pk, lot.id, amount)
    return lot


def codes_in(zoo, **filters):
    return list(inbox_of(zoo.owner_id).filter(**filters).values_list("code", flat=True))


def toasts_on(page):
    return re.findall(r'class="toast news [^>]*data-code="(\w+)"', page.text)


class Tab:
    """An open screen, which polls as `live.js` does."""

    def __init__(self, client, url="/journal/"):
        self.client, self.url, self.version = client, url, version_of(client.get(url))

    def poll(self):
        """The codes of its toasts, or None if nothing has changed."""
        self.page = self.client.get(self.url, headers={"X-Shown-Version": self.version})
        if self.page.status_code == 204:
            return None
        self.version = version_of(self.page)
        return toasts_on(self.page)
