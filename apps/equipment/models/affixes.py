from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Choice, Reference
from apps.content.models import NamedRow
from apps.content.rows_field import RowsField
from apps.equipment.models.vocabulary import ARMOUR_SLOTS, MOST_POINTS, Element, Statted, Status
from apps.equipment.rules import content as rules
from apps.equipment.rules.content import Effect

_IF_DIFFERENT = _("In French, if it differs.")


class Affix(NamedRow):
    spec = rules.Affix

    fragment_en = models.CharField(
        _("fragment in English"), max_length=80, help_text=_("“Furious”, or “of Precision”.")
    )
    fragment_fr = models.CharField(
        _("fragment in French"),
        max_length=80,
        help_text=_("Masculine singular: “Furieux”, or “de la Précision”."),
    )
    feminine_fragment = models.CharField(
        _("feminine"), max_length=80, blank=True, help_text=_IF_DIFFERENT
    )
    plural_fragment = models.CharField(
        _("masculine plural"), max_length=80, blank=True, help_text=_IF_DIFFERENT
    )
    feminine_plural_fragment = models.CharField(
        _("feminine plural"), max_length=80, blank=True, help_text=_IF_DIFFERENT
    )
    placement = models.CharField(
        _("placement"),
        max_length=10,
        choices={
            rules.Placement.PREFIX.value: _("Prefix"),
            rules.Placement.SUFFIX.value: _("Suffix"),
        },
    )
    effect_type = models.CharField(
        _("effect"),
        max_length=40,
        choices={
            Effect.STAT.value: _("Bonus to a stat"),
            Effect.REGEN_HEALTH.value: _("HP regained a turn"),
            Effect.REGEN_ENERGY.value: _("EG regained a turn"),
            Effect.COUNTER_PHYSICAL.value: _("Chance to counter a physical attack"),
            Effect.COUNTER_MAGICAL.value: _("Chance to counter a magical attack"),
            Effect.CRITICAL_RATE.value: _("Chance of a critical hit"),
            Effect.ELEMENTAL_RESIST.value: _("Resistance to an element"),
            Effect.STATUS_INFLICT.value: _("Chance to inflict a status"),
        },
    )
    stat = models.CharField(
        _("stat"),
        max_length=20,
        blank=True,
        choices={stat.value: Statted._meta.get_field(stat).verbose_name for stat in rules.Stat},  # type: ignore[union-attr]
    )
    element = fields.optional_reference(Element, _("element"))
    status = fields.optional_reference(Status, _("status"))
    min_value = fields.whole(
        _("lowest roll"),
        _("Points, or per cent for a chance or a resistance."),
        -MOST_POINTS,
        MOST_POINTS,
    )
    max_value = fields.whole(
        _("highest roll"),
        _("Points, or per cent for a chance or a resistance."),
        -MOST_POINTS,
        MOST_POINTS,
    )
    weight = fields.whole(_("weight"), _("How often it comes. 0 is never."), most=2**31 - 1)
    applies_to_weapons = models.BooleanField(_("on weapons"), default=True)
    applies_to_armours = models.BooleanField(_("on armour"), default=True)
    weapon_types = RowsField(
        _("weapon types"),
        columns=[Reference("weapon_type", _("weapon type"), table="weapon_types")],
        distinct="weapon_type",
        blank=True,
        help_text=_("Empty means all."),
    )
    armour_slots = RowsField(
        _("armour slots"),
        columns=[Choice("slot", _("slot"), ARMOUR_SLOTS)],
        distinct="slot",
        blank=True,
        help_text=_("Empty means all."),
    )

    class Meta(NamedRow.Meta):
        verbose_name = _("affix")
        verbose_name_plural = _("affixes")
