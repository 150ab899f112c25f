from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import TuningRow
from apps.world.models.content import COLDEST, HOTTEST, Biome
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models.content import Species
from apps.zoo.rules import tuning as rules
from apps.zoo.rules.content import TOP_LEVEL
from apps.zoo.rules.grid import LAUNCH_CELLS
from apps.zoo.rules.scores import TOP_SCORE


class StartTuning(TuningRow):
    spec = rules.StartTuning

    coins = fields.coins(_("starting purse"), _("Dollawrs."))
    species = fields.reference(Species, _("starter pair"), _("It must suit the main biome."))
    main_biome = fields.reference(Biome, _("main biome"))
    second_biome = fields.reference(Biome, _("second biome"))
    third_biome = fields.reference(Biome, _("third biome"))
    temperature_spread = fields.whole(
        _("temperature spread"), _("°C by which a first cell may differ from its biome."), most=10
    )
    sale_slots = fields.whole(_("sale slots"), _("How many a new zoo has."), most=10)
    first_birth_ticks = fields.ticks(
        _("first birth"), _("Ticks that the starter pair takes. It never fails.")
    )
    shelter_below_coins = fields.coins(
        _("shelter's threshold"),
        _("A zoo with no animals and fewer Dollawrs than this may ask for a new pair."),
        1,
    )
    shelter_ticks = fields.ticks(_("shelter's wait"), _("Ticks between two free pairs."))
    start_over_ticks = fields.ticks(_("starting over"), _("Ticks before a zoo may do it again."))

    class Meta(TuningRow.Meta):
        verbose_name = _("start settings")
        verbose_name_plural = _("start settings")


class LandTuning(TuningRow):
    spec = rules.LandTuning

    cell_price = fields.coins(_("price of the first cell"), _("Dollawrs."))
    cell_price_factor = fields.number(
        _("price factor"), _("Each cell costs this many times the last."), 1, 10
    )
    most_cells = fields.whole(_("largest zoo"), _("Cells."), LAUNCH_CELLS, 400)
    sale_slot_price = fields.coins(_("price of the first sale slot"), _("Dollawrs."))
    sale_slot_price_factor = fields.number(
        _("price factor of sale slots"), _("Each costs this many times the last."), 1, 10
    )
    most_sale_slots = fields.whole(_("most sale slots"), _("That a zoo may have."), 1, 12)
    refund_share = fields.share(
        _("demolition refund"), _("From 0 to 1: the share of what was paid.")
    )
    biome_price = fields.coins(_("price of a biome change"), _("Dollawrs, whatever the area."))
    temperature_price = fields.coins(
        _("price of a temperature change"), _("Dollawrs, whatever the area.")
    )
    coldest = fields.whole(_("coldest"), _("°C that a climate station can set."), COLDEST, HOTTEST)
    hottest = fields.whole(_("hottest"), _("°C that a climate station can set."), COLDEST, HOTTEST)

    class Meta(TuningRow.Meta):
        verbose_name = _("land settings")
        verbose_name_plural = _("land settings")


class CareTuning(TuningRow):
    spec = rules.CareTuning

    absence_ticks = fields.ticks(_("absence"), _("Ticks without the player before a holiday."))
    return_ticks = fields.ticks(
        _("time on return"), _("Ticks left, at least, on a danger that began during an absence.")
    )
    ration_price = fields.number(
        _("price of a ration"), _("Dollawrs from the purse, when the stock is empty."), 0, 10_000
    )
    company_cells = fields.whole(
        _("company"), _("Cells. An animal with no other this near is alone."), 1, 20
    )
    least_survival = fields.share(
        _("least survival score"), _("From 0 to 1. Under it, the biome is a danger.")
    )
    survival_delay = fields.number(
        _("reprieve on good ground"),
        _("0.25 makes dangers take 25 % longer to kill at a survival score of 1."),
        0,
        10,
    )
    edge_comfort = fields.share(
        _("comfort at the edge"),
        _("From 0 to 1: breeding speed at either end of a species' temperature range."),
    )
    seen_per_visitor = fields.number(
        _("animals seen"), _("For each visitor admitted during the day."), 0.001, 100
    )
    distance_drag = fields.number(
        _("weight of distance"),
        _("Appeal is divided by 1 + this × the cells to the ticket office, to rank who is seen."),
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("care settings")
        verbose_name_plural = _("care settings")


class BreedingTuning(TuningRow):
    spec = rules.BreedingTuning

    outside_blood_level = fields.whole(
        _("outside blood"),
        _("From this species level, one partner must come from another zoo or a rescue."),
        1,
        TOP_LEVEL + 1,
    )
    retry_share = fields.share(
        _("wait after a failed try"), _("From 0 to 1: a share of the pair's full time.")
    )
    score_without_births = fields.number(
        _("score without births"), _("Points out of 100, with every animal fed."), 0, TOP_SCORE
    )
    births_for_half_score = fields.number(
        _("births for half the rest"), _("Recent births that earn half the missing points."), 0.1
    )
    score_bonus = fields.number(
        _("weight of the zoo's score"), _("0.5 breeds 50 % faster at a score of 100."), 0, 10
    )
    carried_score_bonus = fields.number(
        _("weight of a carried score"), _("0.5 breeds 50 % faster at a score of 100."), 0, 10
    )
    birth_bonus = fields.share(_("bonus for a birth"), _("0.02 is 2 % for each recent birth."))
    death_penalty = fields.number(
        _("penalty for a death"), _("Divides by 1 + this × the recent deaths."), 0, 10
    )
    most_births_counted = fields.number(
        _("most births counted"), _("Recent births beyond this give no more bonus.")
    )
    daily_fading = fields.number(
        _("fading"), _("The share of recent births and deaths forgotten each game day."), 0.001, 1
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("breeding settings")
        verbose_name_plural = _("breeding settings")


class VisitorTuning(TuningRow):
    spec = rules.VisitorTuning

    full_appeal_animals = fields.whole(
        _("animals at full appeal"), _("Of each species."), least=1, most=100
    )
    surplus_appeal = fields.share(
        _("appeal of the others"), _("From 0 to 1: the share that further animals bring.")
    )
    value_weight = fields.share(
        _("weight of value"), _("Appeal points for each Dollawr of reference price.")
    )
    species_bonus = fields.share(_("bonus for variety"), _("0.1 is 10 % for each species."))
    filling_bonus = fields.share(
        _("bonus for filling"), _("0.01 is 1 % for each cell that an animal covers.")
    )
    birth_bonus = fields.share(_("bonus for a birth"), _("0.02 is 2 % for each recent birth."))
    death_penalty = fields.number(
        _("penalty for a death"), _("Divides by 1 + this × the recent deaths."), 0, 10
    )
    local_visitors = fields.number(
        _("local visitors"), _("A tick, for any zoo that shows an animal."), 0.1, 1000
    )
    base_stay = fields.number(_("shortest stay"), _("Game hours."), 1, TICKS_A_DAY)
    stay_per_species = fields.number(_("stay for each species"), _("Game hours."), 0, TICKS_A_DAY)
    stay_per_gift_shop = fields.number(
        _("stay for each gift shop unit"), _("Game hours."), 0, TICKS_A_DAY
    )
    longest_stay = fields.whole(_("longest stay"), _("Game hours."), 1, TICKS_A_DAY)
    spending_exponent = fields.number(
        _("spending exponent"), _("Spending an hour is attractiveness to this power."), 0, 1
    )
    ticket_factor = fields.number(_("ticket factor"), _("A ticket is this × spending × stay."))
    gift_factor = fields.number(
        _("gift shop factor"), _("An occupied place earns this × spending, each tick.")
    )
    demand_exponent = fields.share(
        _("demand exponent"), _("Tickets are multiplied by (demand / room) to this power.")
    )
    most_demand_factor = fields.number(
        _("highest demand factor"), _("The most that demand can multiply a ticket by."), 1, 10
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("visitor settings")
        verbose_name_plural = _("visitor settings")
