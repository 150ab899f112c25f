from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.world.models import Site
from apps.zoo.models import Animal, Zoo


class Lab(models.Model):
    site = models.OneToOneField(Site, models.CASCADE, primary_key=True, verbose_name=_("site"))
    kind = models.CharField(_("kind"), max_length=100)
    # Draws its offers.
    secret = models.CharField(max_length=80)

    class Meta:
        verbose_name = _("lab")
        verbose_name_plural = _("labs")

    def __str__(self) -> str:
        return self.site.name


class RarePurchase(models.Model):
    """A rare offer is one to a zoo until the lab renews it, so buyers never race for it."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+")
    lab = models.ForeignKey(Lab, models.CASCADE, related_name="+")
    offer = models.CharField(max_length=100)
    until_tick = models.BigIntegerField()

    def __str__(self) -> str:
        return self.offer


class Delivery(models.Model):
    """An animal to bring home, on the world's clock. The lock on its zoo guards it.

    A won lot has no times until a truck is free to fetch it.
    """

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", verbose_name=_("zoo"))
    animal = models.OneToOneField(
        Animal, models.CASCADE, related_name="+", verbose_name=_("animal")
    )
    origin = models.ForeignKey(Site, models.PROTECT, related_name="+", verbose_name=_("origin"))
    left_at = models.BigIntegerField(_("tick of departure"), null=True)
    arrives_at = models.BigIntegerField(_("tick of arrival"), null=True, db_index=True)
    set_aside = models.BooleanField(_("set aside"), default=False)

    class Meta:
        verbose_name = _("delivery")
        verbose_name_plural = _("deliveries")

    def __str__(self) -> str:
        return f"{self.animal} → {self.zoo}"


class Route(models.Model):
    """How much one road into a zoo is used, as of its last trip."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    origin = models.ForeignKey(Site, models.CASCADE, related_name="+")
    traffic = models.FloatField(default=0)
    last_trip_at = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "origin", name="one_route_between_sites")]

    def __str__(self) -> str:
        return f"{self.origin} → {self.zoo}"
