"""The small tables that the others refer to."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import NamedRow
from apps.equipment.rules import content as rules

MOST_POINTS = 100_000
ARMOUR_SLOTS = {
    slot.value: _(rules.SlotName[slot.name].value)
    for slot in rules.Slot
    if slot != rules.Slot.WEAPON
}


class Statted(models.Model):
    health = fields.whole(_("health"), _("HP."), -MOST_POINTS, MOST_POINTS, default=0)
    energy = fields.whole(
        _("energy"), _("EG, spent on skills."), -MOST_POINTS, MOST_POINTS, default=0
    )
    attack = fields.whole(
        _("attack"), _("Physical damage dealt."), -MOST_POINTS, MOST_POINTS, default=0
    )
    defence = fields.whole(
        _("defence"), _("Lessens physical damage."), -MOST_POINTS, MOST_POINTS, default=0
    )
    arcane = fields.whole(
        _("arcane"), _("Magical damage dealt."), -MOST_POINTS, MOST_POINTS, default=0
    )
    wisdom = fields.whole(
        _("wisdom"), _("Lessens magical damage, and heals."), -MOST_POINTS, MOST_POINTS, default=0
    )
    speed = fields.whole(
        _("speed"), _("Acts first, dodges and flees."), -MOST_POINTS, MOST_POINTS, default=0
    )
    finesse = fields.whole(
        _("finesse"), _("Hits, and lands critical hits."), -MOST_POINTS, MOST_POINTS, default=0
    )

    class Meta:
        abstract = True


class Rarity(NamedRow):
    spec = rules.Rarity

    order = fields.whole(_("order"), _("Inventories sort from the highest down."))
    colour = fields.colour(_("colour"), _("As #rrggbb, dark enough to read on white."))

    class Meta(NamedRow.Meta):
        verbose_name = _("rarity")
        verbose_name_plural = _("rarities")
        ordering = ["order"]


class Element(NamedRow):
    spec = rules.Element

    colour = fields.colour(_("colour"), _("As #rrggbb, dark enough to read on white."))

    class Meta(NamedRow.Meta):
        verbose_name = _("element")
        verbose_name_plural = _("elements")


class Status(NamedRow):
    spec = rules.Status

    turns = fields.whole(_("duration"), _("Turns of whoever suffers it."), 1, 20)
    damage_share = fields.share(
        _("damage"), _("From 0 to 1: the share of full health lost a turn.")
    )
    skip_chance = fields.share(_("lost turns"), _("From 0 to 1: the odds of losing each turn."))
    power_factor = fields.share(_("power"), _("From 0 to 1: multiplies the damage that it deals."))

    class Meta(NamedRow.Meta):
        verbose_name = _("status")
        verbose_name_plural = _("statuses")


class WeaponType(NamedRow):
    spec = rules.WeaponType

    magical = models.BooleanField(
        _("magical"), default=False, help_text=_("Its plain attack sets arcane against wisdom.")
    )

    class Meta(NamedRow.Meta):
        verbose_name = _("weapon type")
        verbose_name_plural = _("weapon types")
