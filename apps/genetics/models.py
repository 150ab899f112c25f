"""Content: the coefficients of heredity. Coats name species, so their table is in `zoo`."""

from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import TuningRow
from apps.genetics.rules import content as rules
from apps.genetics.rules.traits import GENES

_MOST_MUTATIONS = 1 / 200
_AVERAGE, _OUT_OF_REACH = GENES, 2 * GENES + 1
_POINTS = _("Least points of the three traits together. The average is 18, and the most is 36.")


class GeneticsTuning(TuningRow):
    spec = rules.GeneticsTuning

    mutation_chance = fields.number(
        _("chance of a mutation"),
        _("At a birth, that one allele turns into a rare one. At most 0.005, or 1 in 200."),
        0,
        _MOST_MUTATIONS,
    )
    region_km = fields.whole(
        _("side of a region"), _("Km. Each region has its own rare alleles."), 50, 10**5
    )
    coats_in_a_region = fields.whole(
        _("coats in a region"), _("Rare alleles that each species has there."), 0, 10
    )
    lab_carrier_chance = fields.share(
        _("carriers in labs"), _("The chance that a lab's animal carries an allele of its region.")
    )
    rescue_allele_chance = fields.share(
        _("rare alleles in rescues"), _("The chance for each of a rescued animal's two alleles.")
    )

    stature_appeal = fields.number(
        _("stature's effect on appeal"), _("0.3 is 30 % more at best, and less at worst."), 0, 0.9
    )
    stature_size = fields.number(
        _("stature's effect on size"), _("0.2 is drawn 20 % larger at best."), 0, 0.5
    )
    fertility_speed = fields.number(
        _("fertility's effect"), _("0.5 breeds 50 % faster at best, and slower at worst."), 0, 0.9
    )
    hardiness_range = fields.number(
        _("hardiness's effect"),
        _("0.5 bears a range of temperature 50 % wider at best, and narrower at worst."),
        0,
        0.9,
    )
    inbred_fertility = fields.number(
        _("inbreeding's effect on fertility"), _("It is divided by 1 + this × inbreeding."), 0, 20
    )
    inbred_hardiness = fields.number(
        _("inbreeding's effect on hardiness"), _("It is divided by 1 + this × inbreeding."), 0, 20
    )

    two_stars = fields.whole(_("points for two stars"), _POINTS, 0, _AVERAGE)
    three_stars = fields.whole(_("points for three stars"), _POINTS, 0, _AVERAGE)
    four_stars = fields.whole(_("points for four stars"), _POINTS, _AVERAGE + 1, _OUT_OF_REACH)
    five_stars = fields.whole(_("points for five stars"), _POINTS, _AVERAGE + 1, _OUT_OF_REACH)
    star_appeal = fields.number(
        _("a star's appeal"), _("0.1 adds 10 % for each star above three."), 0, 10
    )
    star_price = fields.number(
        _("a star's price"), _("Each star above three multiplies the reference price."), 1, 10
    )

    test_points = fields.whole(
        _("price of a test"), _("Research points, for a species of level 1."), 1
    )
    test_exponent = fields.number(
        _("test exponent"), _("The price is multiplied by the level to this power."), 0, 5
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("genetics settings")
        verbose_name_plural = _("genetics settings")
