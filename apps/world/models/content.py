from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Number, Reference
from apps.content.models import ContentRow, NamedRow, TuningRow
from apps.content.rows_field import RowsField
from apps.world.rules import content as rules

COLDEST, HOTTEST = -60, 60


class Weather(NamedRow):
    spec = rules.Weather

    look = models.CharField(
        _("look"),
        max_length=10,
        choices={
            rules.Look.CLEAR.value: _("Clear sky"),
            rules.Look.CLOUDS.value: _("Clouds"),
            rules.Look.RAIN.value: _("Rain"),
            rules.Look.STORM.value: _("Storm"),
            rules.Look.SNOW.value: _("Snow"),
            rules.Look.HEAT.value: _("Heat haze"),
        },
    )
    notable = models.BooleanField(
        _("notable"), default=False, help_text=_("The map announces it as a weather event.")
    )
    weight = fields.whole(_("weight"), _("How often it comes. 0 is never."))
    coldest = fields.whole(_("coldest"), _("°C below which it never comes."), COLDEST, HOTTEST)
    hottest = fields.whole(_("hottest"), _("°C above which it never comes."), COLDEST, HOTTEST)
    visitors = fields.number(_("visitors"), _("Multiplies what cities send: 1 is no change."), 0, 5)
    breeding_chance = fields.number(
        _("breeding chance"), _("Multiplies the season's: 1 is no change."), 0.05, 5
    )
    truck_speed = fields.number(_("truck speed"), _("Multiplier: 1 is no change."), 0.1, 5)

    class Meta(NamedRow.Meta):
        verbose_name = _("kind of weather")
        verbose_name_plural = _("kinds of weather")


class WorldTuning(TuningRow):
    spec = rules.WorldTuning

    season_days = fields.whole(_("length of a season"), _("Game days of 24 ticks."), 1, 365)
    view_km = fields.whole(_("first view"), _("Kilometres that a new zoo sees."), 100, 2000)
    zoo_spacing_km = fields.whole(
        _("space between zoos"), _("Kilometres, on average. Zoos that exist never move."), 30, 1000
    )
    dawn = fields.whole(_("dawn"), _("The game hour at which night ends."), 0, 23)
    dusk = fields.whole(_("dusk"), _("The game hour at which night falls."), 1, 24)
    pole_to_equator_km = fields.whole(
        _("from pole to equator"), _("Kilometres. The first zoo stands halfway."), 500, 50_000
    )
    pole_temperature = fields.whole(_("at the pole"), _("°C on the map."), COLDEST, HOTTEST)
    equator_temperature = fields.whole(_("at the equator"), _("°C on the map."), COLDEST, HOTTEST)
    highland_cooling = fields.whole(_("cooling with height"), _("°C less on highland."), most=30)
    usual_weather = fields.reference(Weather, _("usual weather"), _("Where no other is possible."))
    weather_km = fields.whole(_("size of a weather region"), _("Kilometres."), 200, 5000)
    weather_ticks = fields.ticks(_("length of a spell"), _("Ticks, for weather and traffic jams."))
    jam_chance = fields.share(_("chance of a jam"), _("From 0 to 1, for each region and spell."))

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
        _("water"), default=False, help_text=_("It ripples, and visitors cross it on boardwalks.")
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
    warmth = fields.whole(_("warmth"), _("°C added on the map. Zoos' cells keep theirs."), -30, 30)
    tint = fields.colour(_("tint"), _("As #rrggbb: what the map's land leans towards."))
    migration = models.BooleanField(
        _("migration"), default=False, help_text=_("Wild herds cross the map.")
    )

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
        _("promised"), _("Sites that every new zoo must have in its first view."), 0, 100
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
        _("endings"),
        blank=True,
        help_text=_("Optional. One on each line, joined to a beginning. Write _ for a space."),
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("name pool")
        verbose_name_plural = _("name pools")
