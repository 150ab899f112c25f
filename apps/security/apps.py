from django.apps import AppConfig
from django.core import checks

from apps.security.checks import check_production


class SecurityConfig(AppConfig):
    name = "apps.security"

    def ready(self) -> None:
        checks.register(check_production, checks.Tags.security, deploy=True)
