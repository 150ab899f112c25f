from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import TuningRow
from apps.trade.rules import ad_content
from apps.trade.rules.ads import AdStatus
from apps.zoo.models import Animal, Zoo

HOLDS_ESCROW = Q(status=AdStatus.OPEN.value)


class Ad(models.Model):
    """The lock on its zoo guards it. Rules see it as an `AdState`."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", verbose_name=_("zoo"))
    species = models.CharField(_("species"), max_length=100)
    coat = models.CharField(_("coat"), max_length=100, blank=True)
    stars = models.IntegerField(_("fewest stars"))
    first_hand = models.BooleanField()
    price = models.BigIntegerField(_("price"))
    posted_at = models.BigIntegerField(_("tick of opening"))
    ends_at = models.BigIntegerField(_("tick of closing"))
    status = models.CharField(_("state"), max_length=10)
    mate = models.ForeignKey(Animal, models.SET_NULL, null=True, related_name="+")
    mate_origin = models.CharField(max_length=40, blank=True)
    mate_parents = models.JSONField(default=list)

    class Meta:
        verbose_name = _("wanted ad")
        verbose_name_plural = _("wanted ads")
        indexes = [models.Index(fields=["ends_at"], condition=HOLDS_ESCROW, name="open_ads")]

    def __str__(self) -> str:
        return f"{self.pk}: {self.species}"


class AdTuning(TuningRow):
    spec = ad_content.AdTuning

    most_ads = fields.whole(_("most ads"), _("Open at once, for one zoo."), 1, ad_content.MOST_ADS)
    ad_ticks = fields.ticks(_("length of an ad"), _("Ticks after which the money goes back."))
    suggested_factor = fields.number(_("suggested price"), _("Times the reference price."), 1, 10)

    class Meta(TuningRow.Meta):
        verbose_name = _("wanted ad settings")
        verbose_name_plural = _("wanted ad settings")
