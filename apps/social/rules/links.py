from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop


class LinkRefusal(RefusalCode):
    LINK_STALE = gettext_noop("This invitation link no longer works.")
    LINK_FULL = gettext_noop("This invitation link is full: it has brought all the players it can.")
    LINK_CROWDED = gettext_noop(
        "This invitation link is full: there is no room for another zoo nearby."
    )


class LinkNews(Message):
    JOINED_BY_LINK = gettext_noop("{player} followed your invitation, and opened a zoo near yours.")
