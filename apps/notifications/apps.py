from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.core import checks
from django.utils.translation import gettext_lazy as _


class NotificationsConfig(AppConfig):
    name = "apps.notifications"
    verbose_name = _("Notifications")

    def ready(self) -> None:
        from apps.notifications.push import browsers
        from apps.notifications.push.checks import check_contact

        checks.register(check_contact, deploy=True)
        user_logged_in.connect(browsers.forget_on_anothers_login)
        user_logged_out.connect(browsers.forget_on_logout)
