from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.notifications.rules.kinds import Kind, register_notifications
from apps.social.rules.club_messages import ClubNews


class SocialConfig(AppConfig):
    name = "apps.social"
    verbose_name = _("Friends and clubs")

    def ready(self) -> None:
        register_notifications(Kind.CLUB, *ClubNews)
