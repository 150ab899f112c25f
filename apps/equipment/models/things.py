from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import DescribedRow
from apps.equipment.models.vocabulary import (
    ARMOUR_SLOTS,
    MOST_POINTS,
    Element,
    Rarity,
    Statted,
    Status,
    WeaponType,
)
from apps.equipment.rules import content as rules
from apps.sprites.models import Sprite


class Thing(DescribedRow):
    sprite = fields.reference(Sprite, _("sprite"))
    rarity = fields.reference(Rarity, _("rarity"))
    value = fields.coins(_("value"), _("Dollawrs in a shop."), 1)

    class Meta(DescribedRow.Meta):
        abstract = True
        ordering = ["value", "key"]


class Base(Thing, Statted):
    feminine = models.BooleanField(
        _("feminine"), default=False, help_text=_("Of its French name, for affixes to agree.")
    )
    plural = models.BooleanField(
        _("plural"), default=False, help_text=_("Of its French name, for affixes to agree.")
    )

    class Meta(Thing.Meta):
        abstract = True


class Weapon(Base):
    spec = rules.Weapon

    weapon_type = fields.reference(WeaponType, _("weapon type"))
    element = fields.optional_reference(Element, _("element"), _("Of its plain attack."))

    class Meta(Base.Meta):
        verbose_name = _("weapon")
        verbose_name_plural = _("weapons")


class Armour(Base):
    spec = rules.Armour

    slot = models.CharField(_("slot"), max_length=10, choices=ARMOUR_SLOTS)

    class Meta(Base.Meta):
        verbose_name = _("armour")
        verbose_name_plural = _("armours")


class Consumable(Thing):
    spec = rules.Consumable

    heals = fields.share(_("healing"), _("From 0 to 1: a share of full health."), default=0)
    restores = fields.share(_("energy restored"), _("From 0 to 1: a share of full EG."), default=0)
    cures = models.BooleanField(_("cures"), default=False, help_text=_("It ends every status."))
    damage = fields.whole(_("damage"), _("HP that every enemy loses."), most=MOST_POINTS, default=0)
    element = fields.optional_reference(Element, _("element"), _("Of its damage."))
    status = fields.optional_reference(Status, _("status"), _("Inflicted on every enemy."))

    class Meta(Thing.Meta):
        verbose_name = _("consumable")
        verbose_name_plural = _("consumables")
