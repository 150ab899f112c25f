from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.notifications.rules.kinds import Kind, register_notifications
from apps.social.rules.club_messages import ClubNews
from apps.social.rules.conversations import MessageNews
from apps.social.rules.friends import FriendNews
from apps.social.rules.guestbooks import GuestbookNews
from apps.social.rules.links import LinkNews
from apps.social.rules.reports import ModerationNews


class SocialConfig(AppConfig):
    name = "apps.social"
    verbose_name = _("Friends and clubs")

    def ready(self) -> None:
        register_notifications(Kind.CLUB, *ClubNews)
        register_notifications(Kind.MESSAGE, *MessageNews)
        register_notifications(Kind.FRIENDS, *GuestbookNews)
        register_notifications(Kind.OPERATORS, *ModerationNews)
        register_notifications(Kind.FRIENDS, *FriendNews, *LinkNews)
