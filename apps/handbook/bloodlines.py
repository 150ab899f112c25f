"""The help on coats and traits."""

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.content import GeneticsTuning
from apps.genetics.rules.traits import AVERAGE_POINTS, AVERAGE_STARS, TOP_POINTS
from apps.handbook.topic import Entry, Topic
from apps.wording.formats import figure, percent, short_figure

_FULL_SIBLINGS = 0.25


def coats(content: Catalogue) -> Topic:
    tuning = content.one(GeneticsTuning)
    lines = [
        _("An animal has a coat allele from each parent. The common one hides any other."),
        _("Two carriers of one rare coat give it to a baby in four. It raises appeal and price."),
        _(
            "A test shows what an animal carries. Research points: {points}, or more by level."
        ).format(points=figure(tuning.test_points)),
        _(
            "Each region has its rare coats. {lab} of a lab's animals carry one, "
            "and {wild} of rescues show or carry one."
        ).format(
            lab=percent(tuning.lab_carrier_chance),
            wild=percent(1 - (1 - tuning.rescue_allele_chance) ** 2),
        ),
        _("In {share} of births, an allele mutates into a rare one.").format(
            share=percent(tuning.mutation_chance, 1)
        ),
        _("An animal's page gives its odds with any mate, and pairs it with a neighbour."),
    ]
    return Topic("coats", _("Breeding rare coats"), lines)


def traits(content: Catalogue) -> Topic:
    tuning = content.one(GeneticsTuning)
    lines = [
        _(
            "A trait has up to {top} points; {mean} is average. A baby can beat both parents."
        ).format(top=TOP_POINTS, mean=AVERAGE_POINTS),
        _("Stars sum them up: four take {four} points, and five take {five}.").format(
            four=tuning.four_stars, five=tuning.five_stars
        ),
        _(
            "Each star above {stars} adds {appeal} to appeal, "
            "and multiplies the reference price by {price}."
        ).format(
            stars=AVERAGE_STARS,
            appeal=percent(tuning.star_appeal),
            price=short_figure(tuning.star_price),
        ),
        _(
            "Kin have inbred babies. One born of full siblings keeps {speed} of its "
            "breeding speed, and {range} of its range of temperature."
        ).format(
            speed=percent(1 / (1 + tuning.inbred_fertility * _FULL_SIBLINGS)),
            range=percent(1 / (1 + tuning.inbred_hardiness * _FULL_SIBLINGS)),
        ),
    ]
    effects = [
        (_("Stature"), tuning.stature_appeal, _("Its appeal, at the most or the fewest points.")),
        (_("Fertility"), tuning.fertility_speed, _("Its breeding speed.")),
        (_("Hardiness"), tuning.hardiness_range, _("The range of temperature that it bears.")),
    ]
    entries = [Entry(name, f"±{percent(share)}", note) for name, share, note in effects]
    return Topic("traits", _("Traits and stars"), lines, entries)
