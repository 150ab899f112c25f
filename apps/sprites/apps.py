from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.sprites.rules.theme import readable_theme


class SpritesConfig(AppConfig):
    name = "apps.sprites"
    verbose_name = _("Sprites")

    def ready(self) -> None:
        register_checks(readable_theme)
