from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Whole
from apps.content.models import ContentRow, NamedRow, TuningRow
from apps.content.rows_field import RowsField
from apps.sprites.models import Sprite
from apps.trade.rules import content as rules
from apps.zoo.models import Species
from apps.zoo.rules.scores import TOP_SCORE


class TradeTuning(TuningRow):
    spec = rules.TradeTuning

    lab_buying_share = fields.share(
        _("labs' buying price"), _("From 0 to 1: a share of the reference price.")
    )
    lab_renewal_ticks = fields.ticks(_("renewal of offers"), _("Ticks between two draws."))
    loading_ticks = fields.number(_("loading"), _("Ticks added to every trip, at speed 1."))
    km_per_tick = fields.number(_("truck speed"), _("Kilometres a tick, at speed 1."), 1, 10_000)
    mountain_speed = fields.number(
        _("speed in mountains"), _("Multiplier: 1 is no change."), 0.1, 1
    )
    jam_speed = fields.number(_("speed in a jam"), _("Multiplier: 1 is no change."), 0.1, 1)
    rush_speed = fields.number(_("speed at rush hour"), _("Multiplier: 1 is no change."), 0.1, 1)
    rush_km = fields.whole(_("reach of rush hour"), _("Kilometres around a city."), most=300)
    tolled_roads = fields.share(_("tolled roads"), _("From 0 to 1: the share of all roads."))
    toll_share = fields.share(_("toll"), _("From 0 to 1: a share of the cargo's price."))
    busy_traffic = fields.number(_("busy route"), _("Recent trips from which the map draws it."), 1)
    traffic_half_life = fields.ticks(_("memory of traffic"), _("Ticks in which it fades by half."))
    heliport_points = fields.coins(_("heliport"), _("Research points to unlock it."))
    flight_price = fields.coins(_("instant trip"), _("Dollawrs."))

    class Meta(TuningRow.Meta):
        verbose_name = _("trade settings")
        verbose_name_plural = _("trade settings")


class LabKind(NamedRow):
    spec = rules.LabKind

    sprite = fields.reference(Sprite, _("sprite"))
    technician_sprite = fields.reference(Sprite, _("portrait of the technician"))
    weight = fields.whole(_("weight"), _("How often a new lab is of this kind. 0 is never."))
    rare_offers = fields.whole(_("rare offers"), _("How many are drawn at each renewal."), most=20)
    reproduction_score = fields.number(
        _("reproduction score"), _("Points out of 100 that its animals leave with."), 0, TOP_SCORE
    )

    class Meta(NamedRow.Meta):
        verbose_name = _("kind of lab")
        verbose_name_plural = _("kinds of lab")


class LabOffer(ContentRow):
    spec = rules.LabOffer

    lab = fields.reference(LabKind, _("kind of lab"), related_name="offers")
    species = fields.reference(Species, _("species"), related_name="lab_offers")
    baby = models.BooleanField(_("baby"), default=False)
    always = models.BooleanField(
        _("always"), default=False, help_text=_("On offer at all times, in any number.")
    )
    weight = fields.whole(
        _("weight"), _("Its odds as a rare offer. 0 is never."), most=2 * 10**9, default=0
    )
    price_factor = fields.number(
        _("price factor"), _("Times the reference price."), 0.01, default=3.0
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("lab offer")
        verbose_name_plural = _("lab offers")
        ordering = ["lab", "species", "baby"]


class AuctionTuning(TuningRow):
    spec = rules.AuctionTuning

    lengths = RowsField(
        _("lengths of a lot"),
        columns=[Whole("ticks", _("ticks"), 1, fields.MOST_TICKS)],
        distinct="ticks",
        most=6,
        help_text=_("What a seller may choose from."),
    )
    newborn_ticks = fields.ticks(_("length of a newborn's lot"), _("Ticks."))
    price_cap = fields.number(_("highest price"), _("Times the reference price."), 1)
    bid_step = fields.share(_("bid step"), _("From 0 to 1: a share of the current price."))
    last_moment_ticks = fields.ticks(
        _("last moment"), _("Ticks in which a bid extends the lot."), 0
    )
    extension_ticks = fields.ticks(_("extension"), _("Ticks."), 0)
    answer_ticks = fields.ticks(_("time to answer"), _("Ticks after which silence accepts."))
    retraction_ticks = fields.ticks(
        _("bidder's patience"), _("Ticks after the close, from which a bid may be taken back.")
    )
    seller_fee = fields.number(
        _("seller's fee"), _("A share of the price. Swapping animals must cost money."), 0.001, 1
    )
    lowest_factor = fields.number(_("lowest reference"), _("Times the species' price."), 0.05, 1)
    highest_factor = fields.number(_("highest reference"), _("Times the species' price."), 1, 10)
    elasticity = fields.number(
        _("elasticity"), _("The reference tends to (bidders / sellers) to this power."), 0, 2
    )
    daily_move = fields.share(_("daily move"), _("From 0 to 1: a share of the way, each game day."))
    demand_ticks = fields.ticks(_("window of demand"), _("Ticks of lots and bids that count."))
    least_traders = fields.whole(
        _("fewest traders"), _("With fewer zoos trading a species, its price returns to base."), 3
    )
    history_ticks = fields.ticks(
        _("history"), _("Ticks that charts look back, and that past lots and animals are kept.")
    )
    suspicious_sales = fields.whole(_("suspicious count"), _("Sales between two players."), 1)
    suspicious_ratio = fields.number(
        _("suspicious price"), _("This many times the reference, or that much under it."), 1
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("auction settings")
        verbose_name_plural = _("auction settings")


class PlayerTradeTuning(TuningRow):
    spec = rules.PlayerTradeTuning

    gains_ticks = fields.ticks(
        _("window of gains"), _("Ticks over which gains from players are set against takings.")
    )
    gains_allowance = fields.coins(
        _("allowance of gains"), _("Dollawrs that a player may gain beyond their zoo's takings.")
    )
    haul_ticks = fields.ticks(_("long haul"), _("Ticks added to a trip from the fog."), 0)
    haul_km_per_tick = fields.number(
        _("speed in the fog"), _("Kilometres a tick, at speed 1."), 1, 10_000
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("settings of trade between players")
        verbose_name_plural = _("settings of trade between players")
