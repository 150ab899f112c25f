from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.cities.rules import content as rules
from apps.content import fields
from apps.content.columns import Reference, Whole
from apps.content.models import NamedRow, TuningRow
from apps.content.rows_field import RowsField
from apps.sprites.models import Sprite
from apps.world.models import Season
from apps.world.rules.calendar import TICKS_A_DAY

_MOST_PEOPLE = 10**8


class CityStyle(NamedRow):
    spec = rules.CityStyle

    biomes = RowsField(
        _("biomes"),
        columns=[Reference("biome", _("biome"), table="biomes")],
        distinct="biome",
        blank=True,
        help_text=_("Where cities are built this way."),
    )
    small_sprite = fields.reference(Sprite, _("small city"))
    medium_sprite = fields.reference(Sprite, _("medium city"))
    large_sprite = fields.reference(Sprite, _("large city"))

    class Meta(NamedRow.Meta):
        verbose_name = _("architecture")
        verbose_name_plural = _("architectures")


class CityTuning(TuningRow):
    spec = rules.CityTuning

    least_population = fields.whole(_("smallest population"), _("Of a new city."), 1, _MOST_PEOPLE)
    most_population = fields.whole(_("largest population"), _("Of a new city."), 1, _MOST_PEOPLE)
    medium_population = fields.whole(_("medium city"), _("From this many people."), 1, _MOST_PEOPLE)
    large_population = fields.whole(_("large city"), _("From this many people."), 1, _MOST_PEOPLE)
    least_wealth = fields.number(_("lowest wealth"), _("Of a new city. 1 is average."), 0.05, 10)
    most_wealth = fields.number(_("highest wealth"), _("Of a new city. 1 is average."), 0.05, 10)
    heat_island = fields.number(_("heat island"), _("°C above the countryside."), 0, 20)
    usual_style = fields.reference(
        CityStyle, _("usual architecture"), _("For biomes that have none of their own.")
    )
    ruins_sprite = fields.reference(Sprite, _("sprite of ruins"))
    mayor_sprite = fields.reference(Sprite, _("portrait of the mayor"))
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
        help_text=_("Game hours, from 0 to 23: more visitors, and slower trucks near cities."),
    )
    peak_factor = fields.number(_("peak factor"), _("Multiplies visitors at peak hours."), 1, 10)
    happiness_half_life = fields.ticks(
        _("memory"), _("Ticks in which happiness comes halfway back to 50 %.")
    )
    vip_wealth = fields.number(_("wealth for VIPs"), _("From this wealth, a city sends VIPs."))
    vip_share = fields.share(_("share of VIPs"), _("From 0 to 1, of a rich city's visitors."))
    vip_spending = fields.number(_("VIPs' spending"), _("Times that of their neighbours."), 1)
    car_share = fields.share(_("share by car"), _("From 0 to 1. The others come by bus."))
    people_per_car = fields.number(_("people in a car"), _("On average."), 1)
    parking_price = fields.whole(
        _("parking"), _("Dollawrs a car for the shortest stay; longer costs more."), most=1000
    )
    visitors_per_relation = fields.whole(
        _("visitors for a point of relation"), _("Admitted from that city."), 1
    )
    twinning_factor = fields.number(_("twinning"), _("Multiplies the zoo's pull, for good."), 1, 5)
    ration_price = fields.number(
        _("price of a ration"), _("Dollawrs at a market, times the city's wealth."), 0.01, 10_000
    )
    most_rations = fields.whole(_("largest stock"), _("Rations that a zoo can keep."), 1, 10**9)

    class Meta(TuningRow.Meta):
        verbose_name = _("city settings")
        verbose_name_plural = _("city settings")


class CityEvent(NamedRow):
    spec = rules.CityEvent

    message_en = models.CharField(
        _("message in English"), max_length=200, help_text=_("{city} stands for the city's name.")
    )
    message_fr = models.CharField(
        _("message in French"), max_length=200, help_text=_("{city} stands for the city's name.")
    )
    season = fields.optional_reference(Season, _("season"), _("Empty: any season."))
    day = fields.whole(
        _("day"), _("Of the season, from 1. Empty: any day."), 1, 365, null=True, blank=True
    )
    chance = fields.share(_("chance"), _("From 0 to 1, for each city on each possible day."))
    ticks = fields.ticks(_("duration"), _("Ticks. A destroyed city is then replaced."))
    flow_factor = fields.number(_("flow factor"), _("Multiplier: 1 is no change."), 0, 10)
    population_factor = fields.number(
        _("population factor"), _("Multiplier: 1 is no change."), 0.1, 10
    )
    wealth_factor = fields.number(_("wealth factor"), _("Multiplier: 1 is no change."), 0.1, 10)
    happiness = fields.whole(_("happiness"), _("Points out of 100, won or lost."), -100, 100)
    fireworks = models.BooleanField(_("fireworks"), default=False)
    destroys = models.BooleanField(_("destroys the city"), default=False)

    class Meta(NamedRow.Meta):
        verbose_name = _("city event")
        verbose_name_plural = _("city events")


class Campaign(NamedRow):
    spec = rules.Campaign

    price = fields.coins(_("price"), _("Dollawrs."))
    factor = fields.number(_("factor"), _("Multiplies the zoo's pull on the city."), 1, 10)
    ticks = fields.ticks(_("duration"), _("Ticks."))
    relation = fields.number(_("relation"), _("Points out of 100, won at once."))

    class Meta(NamedRow.Meta):
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")
        ordering = ["price"]
