from django.db import models
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Number, Reference
from apps.content.models import ContentRow, DescribedRow, NamedRow
from apps.content.rows_field import RowsField
from apps.sprites.models import Sprite
from apps.world.models.content import COLDEST, HOTTEST
from apps.zoo.rules import content as rules


class Species(DescribedRow):
    spec = rules.Species

    sprite = fields.reference(Sprite, _("sprite"))
    level = fields.whole(
        _("level"), _("1 to 7: the research level that unlocks it."), 1, rules.TOP_LEVEL
    )
    width = fields.whole(_("width"), _("Cells, along x. Placed animals keep theirs."), 1, 3)
    depth = fields.whole(_("depth"), _("Cells, along y. Placed animals keep theirs."), 1, 3)
    predator = models.BooleanField(
        _("predator"),
        default=False,
        help_text=_("Bought from another zoo, it endangers adjacent animals of other species."),
    )
    appeal = fields.number(_("appeal"), _("Points towards attractiveness."), 0.01, 10**6)
    price = fields.coins(_("reference price"), _("Dollawrs. Labs' prices follow from it."), 1)
    rations = fields.number(_("consumption"), _("Rations a game day."), 0, 10**6)
    coldest = fields.whole(_("coldest"), _("°C. Any colder is a danger."), COLDEST, HOTTEST)
    ideal_temperature = fields.whole(
        _("ideal temperature"), _("°C at which it breeds fastest."), COLDEST, HOTTEST
    )
    hottest = fields.whole(_("hottest"), _("°C. Any hotter is a danger."), COLDEST, HOTTEST)
    habitats = RowsField(
        _("biome scores"),
        columns=[
            Reference("biome", _("biome"), table="biomes"),
            Number("breeding", _("breeding score"), 0, 1),
            Number("survival", _("survival score"), 0, 1),
        ],
        distinct="biome",
        help_text=_("Scores from 0 to 1. A biome that is not listed scores 0 for both."),
    )
    growth_ticks = fields.ticks(_("growth"), _("Ticks in a nursery of speed 1."))
    reception_ticks = fields.ticks(_("settling in"), _("Ticks in a reception of speed 1."))
    breeding_ticks = fields.ticks(_("breeding"), _("Ticks between births, before any factor."))

    class Meta(DescribedRow.Meta):
        verbose_name = _("species")
        verbose_name_plural = pgettext_lazy("plural", "species")
        ordering = ["level", "key"]


class BuildingKind(DescribedRow):
    spec = rules.BuildingKind

    capacity = fields.whole(
        _("capacity of a unit"),
        _("Zoos covered, visitors, shoppers, babies, animals or trucks. A level is one unit."),
        most=10_000,
    )
    upkeep = fields.number(_("upkeep"), _("Dollawrs a tick for each unit."), 0, 10**6)
    price_factor = fields.number(
        _("price factor"), _("After the seventh unit, each costs this many times the last."), 1, 100
    )

    class Meta(DescribedRow.Meta):
        verbose_name = _("building")
        verbose_name_plural = _("buildings")


class BuildingLevel(ContentRow):
    spec = rules.BuildingLevel

    building = fields.reference(BuildingKind, _("building"), related_name="levels")
    level = fields.whole(_("level"), "", 1, rules.TOP_LEVEL)
    sprite = fields.reference(Sprite, _("sprite"))
    price = fields.coins(
        _("price"), _("Dollawrs for the zoo's unit of this number, built or upgraded."), 1
    )
    research_points = fields.whole(_("research"), _("Points a tick."), default=0)
    speed = fields.number(_("speed"), _("2 halves the time."), 0.1, 100, default=1)
    breeding_bonus = fields.number(
        _("breeding bonus"), _("0.1 breeds 10 % faster; a nursery's is for life."), 0, 10, default=0
    )
    score_wear = fields.share(
        _("wear"), _("Share of the carried reproduction score lost in a tick of travel."), default=0
    )
    reach = fields.whole(
        _("reach"), _("0 changes one cell, 1 a square of 2×2, 2 of 3×3."), most=9, default=0
    )
    temperature_precision = fields.whole(
        _("precision"),
        _("°C: the station's step, or how far from its biome's temperature a cell may stay."),
        1,
        30,
        default=1,
    )
    food_saving = fields.number(_("food saved"), _("Share of every ration."), 0, 0.9, default=0)
    danger_delay = fields.number(
        _("reprieve"), _("0.1 makes new dangers take 10 % longer to kill."), 0, 10, default=0
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("building level")
        verbose_name_plural = _("building levels")
        ordering = ["building", "level"]

    def __str__(self) -> str:
        return gettext("{building}, level {level}").format(building=self.building, level=self.level)


class Danger(NamedRow):
    spec = rules.Danger

    remedy_en = models.CharField(_("remedy in English"), max_length=200)
    remedy_fr = models.CharField(_("remedy in French"), max_length=200)
    ticks = fields.ticks(
        _("delay"), _("Ticks before it kills: more than the absence that starts a holiday.")
    )

    class Meta(NamedRow.Meta):
        verbose_name = _("danger")
        verbose_name_plural = _("dangers")
