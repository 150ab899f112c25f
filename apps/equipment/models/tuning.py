from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import TuningRow
from apps.equipment.models.vocabulary import Statted
from apps.equipment.rules import content as rules
from apps.sprites.models import Sprite


class EquipmentTuning(TuningRow):
    spec = rules.EquipmentTuning

    most_affixes = fields.whole(
        _("most affixes"), _("Each count from 0 to this is as likely as the others."), most=3
    )
    resale_share = fields.number(
        _("resale price"), _("A share of the price, rounded down."), 0, 0.95
    )
    bag_size = fields.whole(_("size of the bag"), _("Loot that does not fit is sold."), 1, 1000)
    most_supplies = fields.whole(_("largest stack"), _("Of each consumable."), 1, 10_000)
    prefixes_first_in_english = models.BooleanField(
        _("prefixes first in English"), help_text=_("Otherwise they follow the base's name.")
    )
    prefixes_first_in_french = models.BooleanField(
        _("prefixes first in French"), help_text=_("Otherwise they follow the base's name.")
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("equipment settings")
        verbose_name_plural = _("equipment settings")


class RangerTuning(TuningRow, Statted):
    spec = rules.RangerTuning

    sprite = fields.reference(Sprite, _("sprite"))
    growth = fields.number(
        _("growth"), _("The share of its first stats that each level adds."), 0, 5
    )
    top_level = fields.whole(_("top level"), _("That a ranger can reach."), 1, 200)
    first_level_experience = fields.whole(_("experience for level 2"), _("Points."), 1)
    experience_exponent = fields.number(
        _("experience exponent"),
        _("Each level takes the first's × its number to this power."),
        0,
        4,
    )
    most_stamina = fields.whole(_("stamina"), _("Points, when fully rested."), 1, 1000)
    stamina_ticks = fields.ticks(_("recovery"), _("Ticks for each point of stamina."))

    class Meta(TuningRow.Meta):
        verbose_name = _("ranger settings")
        verbose_name_plural = _("ranger settings")
