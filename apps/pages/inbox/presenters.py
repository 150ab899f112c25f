from dataclasses import dataclass

from django.conf import settings
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone

from apps.equipment.rules.avatars import avatar_sprite
from apps.notifications.models import Notification
from apps.notifications.queries import kinds_of
from apps.notifications.rules.kinds import Kind, registered
from apps.notifications.wording import sentence_of
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.frame.journal import portrait_of, tone_of
from apps.pages.parts import ago
from apps.wording.messages import say

_ICONS = {
    Kind.OUTBID: "gavel",
    Kind.LOT_TO_ANSWER: "clock",
    Kind.TRADE: "coin",
    Kind.DANGER: "danger",
    Kind.RARE_BIRTH: "heart",
    Kind.MESSAGE: "letter",
    Kind.FRIENDS: "friends",
    Kind.CLUB: "shield",
    Kind.MISSIONS: "laurel",
    Kind.OPERATORS: "flag",
}


@dataclass(frozen=True)
class InboxLine:
    id: int
    code: str
    text: str
    when: str
    tone: str
    portrait: art.Portrait | None
    icon: str
    read: bool
    follow_url: str


@dataclass(frozen=True)
class KindSwitch:
    key: str
    name: str
    icon: str
    on: bool


def kind_switches(user_id: int) -> list[KindSwitch]:
    kinds = kinds_of(user_id).items()
    return [KindSwitch(kind.key, say(kind), _icon_of(kind), on) for kind, on in kinds]


def _icon_of(kind: Kind) -> str:
    return _ICONS.get(kind, "bell")


def with_senders(notifications: QuerySet[Notification]) -> QuerySet[Notification]:
    return notifications.annotate(avatar=F("sender__zoo__avatar"))


def inbox_line(player: PageContext, notification: Notification) -> InboxLine:
    """It shows the animal concerned, or else the sender, if it was read `with_senders`."""
    content, code = player.content, notification.code
    portrait = portrait_of(content, code, notification.params)
    if not portrait and (avatar := getattr(notification, "avatar", None)) is not None:
        portrait = art.portrait(content, avatar_sprite(content, avatar), art.FACING_US)
    age = timezone.now() - notification.created_at
    return InboxLine(
        notification.pk,
        code,
        sentence_of(notification, content),
        ago(int(age.total_seconds() / settings.TICK_SECONDS)),
        tone_of(code),
        portrait,
        _icon_of(registered(code).kind),
        notification.read,
        reverse("follow_notification", args=[notification.pk]),
    )
