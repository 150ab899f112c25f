from django.utils.translation import gettext_lazy as _

from apps.cities.rules import content as rules
from apps.content import fields
from apps.content.columns import Whole
from apps.content.models import TuningRow
from apps.content.rows_field import RowsField
from apps.world.rules.calendar import TICKS_A_DAY


class CityTuning(TuningRow):
    spec = rules.CityTuning

    least_population = fields.whole(_("smallest population"), _("Of a new city."), 1, 10**8)
    most_population = fields.whole(_("largest population"), _("Of a new city."), 1, 10**8)
    reach_km = fields.whole(_("reach"), _("Kilometres that visitors will travel."), 1, 2000)
    nearest_km = fields.whole(
        _("shortest distance"), _("Kilometres. A nearer zoo counts as this far."), 1, 2000
    )
    flow_scale = fields.number(
        _("flow scale"), _("A zoo's pull is this × population × attractiveness / km².")
    )
    people_per_visitor = fields.whole(
        _("people per visitor"), _("A city sends at most its population / this, each tick."), 1
    )
    peak_hours = RowsField(
        _("peak hours"),
        columns=[Whole("hour", _("hour"), 0, TICKS_A_DAY - 1)],
        distinct="hour",
        blank=True,
        help_text=_("Game hours, from 0 to 23."),
    )
    peak_factor = fields.number(_("peak factor"), _("Multiplies visitors at peak hours."), 1, 10)

    class Meta(TuningRow.Meta):
        verbose_name = _("city settings")
        verbose_name_plural = _("city settings")
