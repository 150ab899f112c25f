from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.bots.rules import content as rules
from apps.content import fields
from apps.content.models import DescribedRow, TuningRow
from apps.sprites.models import Sprite
from apps.zoo.models import Zoo

_TASTE = _("1 is a sober view of what it earns; 2 is twice as keen.")


class BotTuning(TuningRow):
    spec = rules.BotTuning

    neighbours = fields.whole(
        _("neighbours"), _("Running zoos in each player's first view. Bots fill in."), most=30
    )
    opening_lots = fields.whole(
        _("opening lots"),
        _("Animals that a new bot is given to auction, as far as its sale slots allow."),
        most=10,
    )
    turn_ticks = fields.ticks(
        _("time between turns"), _("Ticks, multiplied by the level of its research centre.")
    )
    turns_a_tick = fields.whole(
        _("turns in a tick"),
        _("A rush is spread out to this many. Also the looks at new lots, for each 1,000 bots."),
        1,
        1000,
    )
    actions_a_turn = fields.whole(_("actions in a turn"), _("At most."), 1, 50)
    attention_ticks = fields.ticks(
        _("reaction time"), _("Ticks before bots look at a player's lot.")
    )
    attentive_bots = fields.whole(
        _("bots that react"), _("The nearest to a new lot. Others see it on their turn."), most=50
    )
    resale_ticks = fields.ticks(
        _("memory of prices"), _("Ticks in which bots offer no more than an animal last sold for.")
    )
    saving_ticks = fields.ticks(_("patience"), _("Ticks of takings that a bot will save up."))
    payback_ticks = fields.ticks(_("payback"), _("Ticks in which a purchase should repay itself."))
    pocket_money = fields.share(
        _("pocket money"), _("From 0 to 1: the share of its purse that it spends without counting.")
    )
    full_house = fields.share(
        _("full house"), _("From 0 to 1: how full a zoo is when it wants a bigger ticket office.")
    )
    replacement_gain = fields.number(
        _("gain to replace"), _("Times the appeal of the animal that a full zoo gives up."), 1
    )
    rescue_ticks = fields.ticks(
        _("last resort"), _("Ticks before a danger kills, at which a bot sells the animal.")
    )
    outgrown_levels = fields.whole(
        _("outgrown species"),
        _("This many levels under its research, a bot keeps only one pair a level."),
        1,
        7,
    )
    most_animals = fields.whole(
        _("largest collection"), _("Animals on show. Larger bot zoos slow the tick."), 2, 200
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("bot settings")
        verbose_name_plural = _("bot settings")


class LayoutTuning(TuningRow):
    spec = rules.LayoutTuning

    works_a_turn = fields.whole(
        _("works in a turn"),
        _("Actions on its layout, after the others. With 0, bots lay nothing out."),
        most=50,
    )
    works_ticks = fields.ticks(
        _("dearest works"), _("Ticks of takings that a cell or a decoration may cost.")
    )
    plot_side = fields.whole(
        _("side of a plot"), _("In cells, at least. A habitat is made of whole plots."), 2, 6
    )
    enough_room = fields.share(
        _("enough room"), _("From 0 to 1: the share of the room wanted that a bot settles for.")
    )
    companion_detour = fields.number(
        _("worth of a companion"), _("Cells of work that a bot would do to house two together.")
    )
    predator_detour = fields.number(
        _("fear of a predator"), _("Cells of work that a bot would do to keep one at a distance.")
    )
    far_detour = fields.number(
        _("dislike of distance"), _("Cells of work that a bot would do to stay one cell nearer.")
    )
    degrees_off = fields.whole(
        _("degrees worth changing"), _("A bot warms or cools a cell to gain this many."), 1, 100
    )
    shop_gain = fields.number(
        _("gain to move a shop"), _("The share of the zoo's appeal that it must gain."), 0.05, 1
    )
    spare_cells = fields.whole(
        _("spare cells"), _("In each plot, kept free of amenities and ornaments."), most=36
    )
    ornaments = fields.whole(
        _("ornaments"), _("In each plot. One with no animals has twice as many."), most=4
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("bot layout settings")
        verbose_name_plural = _("bot layout settings")


class BloodlineTuning(TuningRow):
    spec = rules.BloodlineTuning

    point_merit = fields.number(
        _("merit of a trait point"), _("For each above the average. Each below takes as much away.")
    )
    coat_merit = fields.number(
        _("merit of a rare coat"), _("For each time that the coat doubles an animal's price.")
    )
    carrier_share = fields.share(
        _("merit of a carrier"), _("From 0 to 1: the share of a coat's merit, once it is tested.")
    )
    inbreeding_cost = fields.number(
        _("cost of inbreeding"), _("Merit lost at 100 %. A baby of siblings loses a quarter of it.")
    )
    least_gain = fields.number(
        _("merit worth a change"), _("What a bot must gain to part a pair, or to be keen."), 0.1
    )
    heirs = fields.whole(
        _("heirs"),
        _("Fine babies that a bot keeps beyond full herds, to find them mates."),
        most=10,
    )
    late_change = fields.share(
        _("latest change of mate"), _("From 0 to 1: the most progress that a bot gives up for it.")
    )
    keen_bid = fields.number(
        _("keen bid"), _("Multiplies its bid for an animal that would better its herd."), 1, 3
    )
    test_chance = fields.number(
        _("odds worth a test"), _("The least chance that an animal is a carrier."), 0.01, 1
    )
    relist_chance = fields.share(
        _("patience with rare animals"),
        _("From 0 to 1: the odds that it lists an unsold rare coat or tested carrier again."),
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("bot breeding settings")
        verbose_name_plural = _("bot breeding settings")


class AdHabits(TuningRow):
    spec = rules.AdHabits

    most_ads = fields.whole(_("most ads"), _("Open at once, for one bot. 0 is none."), most=20)
    purse_share = fields.share(
        _("dearest ad"), _("From 0 to 1: the share of its purse that a bot puts in one ad.")
    )
    offer_factor = fields.number(
        _("price offered"), _("Times the reference price, and never above a lab's price."), 0.1, 10
    )
    least_factor = fields.number(
        _("lowest price accepted"), _("Times the reference price of the animal."), 1, 10
    )
    patience_ticks = fields.ticks(
        _("players' head start"), _("Ticks for which bots leave a bot's ad to players."), 0
    )
    take_up_ticks = fields.ticks(
        _("time to take a species up"), _("Ticks after which every bot breeds for an open ad.")
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("bot ad settings")
        verbose_name_plural = _("bot ad settings")


class Strategy(DescribedRow):
    spec = rules.Strategy

    sprite = fields.reference(Sprite, _("portrait"))
    weight = fields.whole(_("weight"), _("How often a new bot follows it. 0 is never."))
    herd = fields.whole(_("herd"), _("Animals that it keeps of each species."), 2, 20)
    love_of_novelty = fields.number(_("taste for new species"), _TASTE, 0.1, 10)
    love_of_pairs = fields.number(_("taste for partners"), _TASTE, 0.1, 10)
    love_of_home = fields.number(_("taste for species of its own biome"), _TASTE, 0.1, 10)
    love_of_shops = fields.number(_("taste for gift shops"), _TASTE, 0.1, 10)
    love_of_research = fields.number(
        _("taste for research"), _("It expects a level to add this many times its takings."), 0, 10
    )
    love_of_trade = fields.number(_("taste for auctions"), _TASTE, 0.1, 10)
    bid_factor = fields.number(
        _("highest bid"), _("Times the reference price, and never above a lab's price."), 0.1, 10
    )
    opening_factor = fields.number(_("opening price"), _("Times the reference price."), 0.1, 10)
    asking_factor = fields.number(_("buy-now price"), _("Times the reference price."), 0.1, 10)
    replace_chance = fields.share(
        _("restlessness"),
        _("From 0 to 1: the odds that it bids to renew a full herd, or lists an animal again."),
    )

    class Meta(DescribedRow.Meta):
        verbose_name = _("bot strategy")
        verbose_name_plural = _("bot strategies")


class Bot(models.Model):
    zoo = models.OneToOneField(Zoo, models.CASCADE, primary_key=True, verbose_name=_("zoo"))
    strategy = models.CharField(_("strategy"), max_length=100)
    next_turn = models.BigIntegerField(_("tick of next turn"), db_index=True)
    set_aside = models.BooleanField(_("set aside"), default=False)

    class Meta:
        verbose_name = _("bot")
        verbose_name_plural = _("bots")

    def __str__(self) -> str:
        return str(self.zoo)
