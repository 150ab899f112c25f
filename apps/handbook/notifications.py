from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.handbook.topic import Topic
from apps.notifications.rules.kinds import MOST_NOTIFICATIONS
from apps.wording.formats import figure


def inbox(content: Catalogue) -> Topic:
    lines = [
        _(
            "The bell counts what needs you or would please you: an outbid, a danger, a rare "
            "birth, a message."
        ),
        _("Press a notification to go to its lot, animal or conversation. That marks it as read."),
        _("Your inbox keeps the latest {count}. Its settings turn each kind on or off.").format(
            count=figure(MOST_NOTIFICATIONS)
        ),
        _("Those settings also say how to put the game, and its notifications, on your phone."),
        _("Everyday events stay in the journal, which groups them and can show one topic alone."),
    ]
    return Topic("notifications", _("Notifications and the journal"), lines)
