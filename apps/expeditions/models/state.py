from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.world.models import Site
from apps.zoo.models import Zoo


class Zone(models.Model):
    site = models.OneToOneField(Site, models.CASCADE, primary_key=True, verbose_name=_("site"))
    kind = models.CharField(_("kind"), max_length=100)
    difficulty = models.CharField(_("difficulty"), max_length=100)

    class Meta:
        verbose_name = _("zone")
        verbose_name_plural = _("zones")

    def __str__(self) -> str:
        return self.site.name


class Expedition(models.Model):
    """A zoo's present or last expedition. The lock on the zoo guards it."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, primary_key=True, related_name="+")
    zone = models.ForeignKey(Zone, models.CASCADE, related_name="+")
    seed = models.CharField(max_length=100)
    fight = models.IntegerField()
    fights = models.IntegerField()
    stage = models.CharField(max_length=10)
    battle = models.JSONField()
    bounty = models.BigIntegerField(default=0)
    # What the last fight brought, for the victory screen.
    spoils = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"{self.zoo}: {self.zone}"
