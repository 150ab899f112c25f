from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.world.models import Site
from apps.zoo.models import Zoo


class Contract(models.Model):
    """The lock on its zoo guards it. Rules see it as a `ContractState`."""

    zoo = models.ForeignKey(
        Zoo, models.CASCADE, related_name="+", db_index=False, verbose_name=_("zoo")
    )
    kind = models.CharField(_("kind"), max_length=100)
    site = models.ForeignKey(
        Site, models.CASCADE, related_name="+", db_index=False, verbose_name=_("patron")
    )
    offered_at = models.BigIntegerField()
    slot = models.SmallIntegerField()
    ends_at = models.BigIntegerField()
    task = models.CharField(_("task"), max_length=20)
    species = models.CharField(_("species"), max_length=100, blank=True)
    coat = models.CharField(max_length=100, blank=True)
    stars = models.SmallIntegerField()
    target = models.BigIntegerField(_("target"))
    start = models.BigIntegerField()
    zone = models.ForeignKey(Site, models.CASCADE, null=True, related_name="+", db_index=False)
    offers = models.JSONField()
    found = models.BooleanField(default=False)
    answer = models.CharField(_("answer"), max_length=100, blank=True)

    class Meta:
        verbose_name = _("contract")
        verbose_name_plural = _("contracts")
        constraints = [models.UniqueConstraint("zoo", "offered_at", "slot", name="offered_once")]

    def __str__(self) -> str:
        return self.kind
