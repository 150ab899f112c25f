from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "apps.accounts"
    verbose_name = _("Accounts")

    def ready(self) -> None:
        from apps.accounts.languages import adopt_language
        from apps.accounts.repeats import remember_login_form

        user_logged_in.connect(adopt_language)
        user_logged_in.connect(remember_login_form)
