from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.world.models import Site


class City(models.Model):
    site = models.OneToOneField(Site, models.CASCADE, primary_key=True, verbose_name=_("site"))
    population = models.PositiveIntegerField(_("population"))

    class Meta:
        verbose_name = _("city")
        verbose_name_plural = _("cities")

    def __str__(self) -> str:
        return self.site.name
