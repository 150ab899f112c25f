from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.wording.messages import register_parameter


class GeneticsConfig(AppConfig):
    name = "apps.genetics"
    verbose_name = _("Genetics")

    def ready(self) -> None:
        # It imports models.
        from apps.genetics.wording import coat_parameter

        register_parameter("coat", coat_parameter)
