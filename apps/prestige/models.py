from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import NamedRow, TuningRow
from apps.prestige.rules import content
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo


class Rank(NamedRow):
    spec = content.Rank

    prestige = fields.whole(_("prestige"), _("The least that earns this title."), 0, 10**9)

    class Meta(NamedRow.Meta):
        verbose_name = _("prestige rank")
        verbose_name_plural = _("prestige ranks")
        ordering = ["prestige"]


class PrestigeTuning(TuningRow):
    spec = content.PrestigeTuning

    week_ticks = fields.ticks(
        _("length of a week"),
        _("Ticks. Each week has a programme, and brings the two prices below back down."),
        TICKS_A_DAY,
    )
    donation_prestige = fields.whole(_("prestige for a donation"), _("The same for each."), 1)
    first_donation = fields.coins(_("first donation"), _("Dollawrs, for a week's first."), 1)
    donation_factor = fields.number(_("donations' price factor"), _("Times the last one."), 1.1)
    study_prestige = fields.whole(_("prestige for a study"), _("The same for each."), 1)
    first_study = fields.whole(_("first study"), _("Research points, for a week's first."), 1)
    study_factor = fields.number(_("studies' price factor"), _("Times the last one."), 1.1)

    class Meta(TuningRow.Meta):
        verbose_name = _("prestige settings")
        verbose_name_plural = _("prestige settings")


class Giving(models.Model):
    """The last week in which a zoo gave. Its lock guards the row."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, primary_key=True, related_name="+")
    week = models.IntegerField()
    donations = models.IntegerField()
    studies = models.IntegerField()

    def __str__(self) -> str:
        return str(self.zoo)
