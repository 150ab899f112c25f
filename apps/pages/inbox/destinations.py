"""Where each notification leads. It is worked out when followed, as its subject may be gone."""

from collections.abc import Callable, Mapping

from django.urls import reverse

from apps.conservation.rules.messages import ProgrammeEvent
from apps.contracts.rules.messages import ContractEvent
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Message
from apps.game.rules.journal import Topic
from apps.notifications.models import Notification
from apps.notifications.rules.kinds import Kind, registered
from apps.pages.context import PageContext
from apps.social.queries.ties import player_at
from apps.social.rules.club_messages import ClubNews
from apps.social.rules.friends import FriendNews
from apps.social.rules.guestbooks import GuestbookNews
from apps.social.rules.links import LinkNews
from apps.social.rules.reports import ModerationNews
from apps.trade.queries.search import lot_for
from apps.trade.rules.ad_messages import AdEvent
from apps.trade.rules.messages import TradeEvent
from apps.zoo.rules.messages import ZooEvent

# It raises a `Refusal`, such as `NotFound`, if the player can no longer go there.
Destination = Callable[[PageContext, Notification], str]


def page(route: str, *names: str) -> Destination:
    """A route, whose arguments are the notification's parameters of those names."""
    return lambda _, notification: reverse(route, args=[notification.params[n] for n in names])


def _lot(player: PageContext, notification: Notification) -> str:
    lot = lot_for(player.zoo, player.content, notification.params.get("lot", 0))
    return reverse("lot", args=[lot.pk])


def _animal(player: PageContext, notification: Notification) -> str:
    tag = notification.params.get("tag")
    found = (animal.id for animal in player.estate.animals if animal.tag == tag)
    return player.selection.instead(animal=next(found, None))


def _journal(topic: Topic) -> Destination:
    return lambda _, __: reverse("journal", query={"topic": topic.key})


def _own_guestbook(player: PageContext, notification: Notification) -> str:
    return reverse("guestbook", args=[player.zoo.site_id])


def _friend(player: PageContext, notification: Notification) -> str:
    return reverse("visit", args=[player_at(player.zoo.pk, notification.params["zoo"]).site_id])


# The first that works is taken: those of the message, then those of its kind, then the journal.
DESTINATIONS: Mapping[Message, tuple[Destination, ...]] = {
    Kind.OUTBID: (_lot, page("my_bids")),
    Kind.LOT_TO_ANSWER: (_lot, page("my_lots")),
    Kind.TRADE: (_lot, page("market")),
    Kind.MESSAGE: (page("conversation", "zoo"),),
    GuestbookNews.GUESTBOOK_SIGNED: (_own_guestbook,),
    **dict.fromkeys(ModerationNews, (page("safety"),)),
    Kind.DANGER: (_animal,),
    Kind.RARE_BIRTH: (_animal,),
    FriendNews.FRIEND_REQUEST: (page("friends"),),
    LinkNews.JOINED_BY_LINK: (_friend, page("friends")),
    FriendNews.FRIEND_ACCEPTED: (_friend, page("friends")),
    AdEvent.AD_FILLED: (_animal,),
    AdEvent.AD_EXPIRED: (page("wanted"),),
    TradeEvent.DELIVERY_WAITS: (page("zoo"),),
    ZooEvent.DIED: (_journal(Topic.DANGERS),),
    Kind.MISSIONS: (page("prestige"),),
    **dict.fromkeys(ContractEvent, (page("contracts"),)),
    **dict.fromkeys(ProgrammeEvent, (page("programme"),)),
    Kind.CLUB: (page("club"),),
    ClubNews.CLUB_ASKED: (page("club_members"),),
    ClubNews.CLUB_JOINED: (page("club_members"),),
}


def destination_of(player: PageContext, notification: Notification) -> str:
    message, kind = registered(notification.code)
    for destination in (*DESTINATIONS.get(message, ()), *DESTINATIONS.get(kind, ())):
        try:
            return destination(player, notification)
        except Refusal:
            continue
    return reverse("journal")
