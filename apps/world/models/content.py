from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Number, Reference
from apps.content.models import ContentRow, NamedRow, TuningRow
from apps.content.rows_field import RowsField
from apps.world.rules import content as rules

COLDEST, HOTTEST = -60, 60


class WorldTuning(TuningRow):
    spec = rules.WorldTuning

    season_days = fields.whole(_("length of a season"), _("Game days of 24 ticks."), 1, 365)
    view_km = fields.whole(_("first view"), _("Kilometres that a new zoo sees."), 100, 2000)
    zoo_spacing_km = fields.whole(
        _("space between zoos"), _("Kilometres, on average. Zoos that exist never move."), 30, 1000
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("world settings")
        verbose_name_plural = _("world settings")


class Biome(NamedRow):
    spec = rules.Biome

    colour = fields.colour(_("ground colour"), _("As #rrggbb. It blends into its neighbours."))
    temperature = fields.whole(
        _("natural temperature"), _("°C of a new cell of this biome."), COLDEST, HOTTEST
    )
    water = models.BooleanField(
        _("water"), default=False, help_text=_("It ripples, and visitors walk round it.")
    )
    scenery = RowsField(
        _("scenery"),
        columns=[
            Reference("sprite", _("sprite"), table="sprites"),
            Number("weight", _("weight"), 0, 1000),
        ],
        distinct="sprite",
        blank=True,
        help_text=_("What grows on empty cells. A higher weight shows more often."),
    )

    class Meta(NamedRow.Meta):
        verbose_name = _("biome")
        verbose_name_plural = _("biomes")


class Season(NamedRow):
    spec = rules.Season

    visitors = fields.number(_("visitors"), _("Multiplies what cities send: 1 is no change."), 0, 5)
    breeding_chance = fields.number(
        _("breeding chance"), _("From 0.05 to 1: the odds that a pair's try succeeds."), 0.05, 1
    )
    truck_speed = fields.number(_("truck speed"), _("Multiplier: 1 is no change."), 0.1, 5)

    class Meta(NamedRow.Meta):
        verbose_name = _("season")
        verbose_name_plural = _("seasons")


class SiteDensity(ContentRow):
    spec = rules.SiteDensity

    per_side = fields.whole(
        _("sites per 1,000 km"),
        _("Along each side of a region: 5 gives 25 sites. Regions already drawn do not change."),
        1,
        12,
    )
    promised = fields.whole(
        _("promised"), _("Sites that every new zoo must have in its first view."), 1, 100
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("site density")
        verbose_name_plural = _("site densities")


class NamePool(ContentRow):
    spec = rules.NamePool

    beginnings = models.TextField(
        _("beginnings"), help_text=_("One on each line. The same names serve both languages.")
    )
    endings = models.TextField(
        _("endings"), blank=True, help_text=_("One on each line, joined to a beginning. Optional.")
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("name pool")
        verbose_name_plural = _("name pools")
