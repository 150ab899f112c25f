"""The ranger's belongings. The lock on their zoo guards them."""

from django.db import models
from django.db.models import Q
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from apps.core.rules.text import Text
from apps.equipment.rules.items import ItemLocation
from apps.zoo.models import Zoo


class Ranger(models.Model):
    """Made at the first change: until then a zoo's ranger is a default `RangerState`."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, related_name="+", verbose_name=_("zoo"))
    level = models.IntegerField(_("level"))
    experience = models.BigIntegerField(_("experience"))
    fatigue = models.IntegerField()
    tired_at = models.BigIntegerField()
    resting_until = models.BigIntegerField()
    expeditions = models.IntegerField(_("expeditions"))
    hardest_cleared = models.IntegerField(default=0)
    met = models.JSONField()

    class Meta:
        verbose_name = _("ranger")
        verbose_name_plural = _("rangers")

    def __str__(self) -> str:
        return str(self.zoo)


class Item(models.Model):
    """An instance of a weapon or an armour. In a shop, `zoo` is the one it is kept for."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, null=True, related_name="+", verbose_name=_("zoo"))
    place = models.CharField(_("place"), max_length=10)
    base_type = models.CharField(max_length=10)
    base = models.CharField(_("base"), max_length=100)
    slot = models.CharField(_("slot"), max_length=10)
    rarity = models.CharField(_("rarity"), max_length=100)
    name_en = models.TextField(_("name in English"))
    name_fr = models.TextField(_("name in French"))
    rolls = models.JSONField(_("affixes"))
    stats = models.JSONField(_("stats"))
    price = models.BigIntegerField(_("price"))
    created_at = models.DateTimeField(_("made on"), auto_now_add=True)

    class Meta:
        verbose_name = _("item")
        verbose_name_plural = _("items")
        constraints = [
            models.UniqueConstraint(
                "zoo", "slot", condition=Q(place=ItemLocation.WORN.value), name="one_item_a_slot"
            ),
            models.CheckConstraint(
                condition=Q(place=ItemLocation.LOOSE.value, zoo=None)
                | Q(
                    place__in=[
                        ItemLocation.BAG.value,
                        ItemLocation.WORN.value,
                        ItemLocation.SHOP.value,
                    ],
                    zoo__isnull=False,
                ),
                name="item_in_one_place",
            ),
        ]

    def __str__(self) -> str:
        return Text(self.name_en, self.name_fr).in_language(get_language() or "")


class Supply(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    consumable = models.CharField(max_length=100)
    count = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "consumable", name="one_stack_a_consumable")]

    def __str__(self) -> str:
        return f"{self.count} × {self.consumable}"
