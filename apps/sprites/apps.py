from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SpritesConfig(AppConfig):
    name = "apps.sprites"
    verbose_name = _("Sprites")
