from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import TuningRow
from apps.equipment.models import Item
from apps.expeditions.models import Zone
from apps.shops.rules import content as rules
from apps.zoo.models import Zoo


class ShopTuning(TuningRow):
    spec = rules.ShopTuning

    stock_size = fields.whole(_("size of the stock"), _("Things drawn from a zone's pool."), 1, 40)
    renewal_minutes = fields.whole(
        _("renewal"), _("Real minutes, whatever a tick lasts."), 1, 10_080
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("shop settings")
        verbose_name_plural = _("shop settings")


class Stock(models.Model):
    """What one vendor keeps for one zoo. The lock on the zoo guards it."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    zone = models.ForeignKey(Zone, models.CASCADE, related_name="+")
    renewals = models.IntegerField(default=0)
    # None once an abandoned stock has been cleared away.
    renews_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "zone", name="one_stock_a_zone")]

    def __str__(self) -> str:
        return f"{self.zone}: {self.zoo}"


class StockLine(models.Model):
    stock = models.ForeignKey(Stock, models.CASCADE, related_name="lines")
    item = models.OneToOneField(Item, models.CASCADE, null=True, related_name="stock_line")
    consumable = models.CharField(max_length=100, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(item=None) ^ models.Q(consumable=""), name="one_thing_a_line"
            )
        ]

    def __str__(self) -> str:
        return self.consumable or str(self.item)
