from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop

# Of each writer, so that neither can push the other's words out.
KEPT_IN_A_CONVERSATION = 200
KEPT_IN_ALL = 5000
MESSAGE_DAYS_KEPT = 180


class MessageRefusal(RefusalCode):
    ONLY_FRIENDS_WRITE = gettext_noop("Only friends can write to each other.")


class MessageNews(Message):
    NEW_MESSAGE = gettext_noop("{player} has written to you.")
