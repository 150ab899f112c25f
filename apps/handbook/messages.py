"""The help on writing to other players, blocking and reporting."""

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.handbook.topic import Topic
from apps.social.rules.content import SocialTuning
from apps.social.rules.conversations import KEPT_IN_A_CONVERSATION, MESSAGE_DAYS_KEPT
from apps.wording.formats import figure


def messages(content: Catalogue) -> Topic:
    tuning = content.one(SocialTuning)
    lines = [
        _("Friends write to each other: up to {length} characters, {count} times an hour.").format(
            length=figure(tuning.message_length), count=figure(tuning.texts_an_hour)
        ),
        _("A conversation keeps each writer's latest {count} messages, for {days} days.").format(
            count=KEPT_IN_A_CONVERSATION, days=MESSAGE_DAYS_KEPT
        ),
        _("Leave a stamp in the guestbook of any player that you visit. Friends can add words."),
        _("Blocking hides you and another player from each other. They are not told."),
        _("A report sends the operators a copy of a text. They read no other message."),
    ]
    return Topic("messages", _("Messages and safety"), lines)
