from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from apps.trade.rules.lots import LIVE
from apps.zoo.models import Animal, Zoo

IS_LIVE = Q(status__in=[status.value for status in LIVE])
# Not by id: when bots play on several workers, ids are handed out in any order.
CLOSING_ORDER = ("due_at", "seller__serial", "animal__serial")


class Lot(models.Model):
    """The lock on its seller guards it. Rules see it as a `LotState`."""

    seller = models.ForeignKey(Zoo, models.PROTECT, related_name="+", verbose_name=_("seller"))
    animal = models.ForeignKey(Animal, models.PROTECT, related_name="+", verbose_name=_("animal"))
    species = models.CharField(_("species"), max_length=100)
    reference = models.BigIntegerField(_("reference price"))
    ceiling = models.BigIntegerField()
    opening_price = models.BigIntegerField(_("opening price"))
    buy_now = models.BigIntegerField(_("buy-now price"), null=True)
    reserve = models.BigIntegerField(null=True)
    opened_at = models.BigIntegerField(_("tick of opening"), db_index=True)
    ends_at = models.BigIntegerField(_("tick of closing"))
    due_at = models.BigIntegerField()
    price = models.BigIntegerField(_("price"))
    status = models.CharField(_("state"), max_length=10)
    bid_count = models.IntegerField(_("bids"))
    leader = models.ForeignKey(Zoo, models.PROTECT, null=True, related_name="+")
    leader_max = models.BigIntegerField()
    escrow = models.BigIntegerField()
    set_aside = models.BooleanField(_("set aside"), default=False)

    class Meta:
        verbose_name = _("lot")
        verbose_name_plural = _("lots")
        indexes = [models.Index(fields=["due_at"], condition=IS_LIVE, name="live_lots")]
        constraints = [
            models.UniqueConstraint("animal", condition=IS_LIVE, name="one_live_lot_an_animal"),
            models.CheckConstraint(
                condition=Q(leader=None, escrow=0)
                | (IS_LIVE & Q(leader__isnull=False, escrow__gte=F("price"))),
                name="escrow_covers_the_price",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.pk}: {self.species}"


class Bid(models.Model):
    """A zoo's highest bid on a lot."""

    lot = models.ForeignKey(Lot, models.CASCADE, related_name="bids", db_index=False)
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+")
    amount = models.BigIntegerField()
    tick = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("lot", "zoo", name="one_bid_a_zoo")]

    def __str__(self) -> str:
        return str(self.amount)


class Sale(models.Model):
    """An animal's passage from one zoo to another: its history, and the market's."""

    lot = models.OneToOneField(Lot, models.SET_NULL, null=True, related_name="sale")
    animal = models.ForeignKey(Animal, models.CASCADE, related_name="+", verbose_name=_("animal"))
    species = models.CharField(_("species"), max_length=100)
    seller = models.ForeignKey(Zoo, models.PROTECT, related_name="+", verbose_name=_("seller"))
    buyer = models.ForeignKey(Zoo, models.PROTECT, related_name="+", verbose_name=_("buyer"))
    price = models.BigIntegerField(_("price"))
    reference = models.BigIntegerField(_("reference price"))
    tick = models.BigIntegerField(_("tick"), db_index=True)
    # As it was then: a bot takes over the zoo of a deleted account.
    between_players = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("sale")
        verbose_name_plural = _("sales")
        indexes = [models.Index(fields=["species", "tick"])]

    def __str__(self) -> str:
        return f"{self.seller} → {self.buyer}"


class SuspiciousPair(Sale):
    """Gives operators' report on sales a page and a permission of its own."""

    class Meta:
        proxy = True
        verbose_name = _("suspicious pair")
        verbose_name_plural = _("suspicious pairs")
        default_permissions = ["view"]


class PrunedTotals(models.Model):
    """What is left of a zoo's animals of one species, and of their sales, once they are pruned."""

    COUNTS = ("deaths", "lab_sales", "releases", "sales", "purchases")

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    species = models.CharField(max_length=100)
    deaths = models.BigIntegerField(default=0)
    lab_sales = models.BigIntegerField(default=0)
    releases = models.BigIntegerField(default=0)
    sales = models.BigIntegerField(default=0)
    purchases = models.BigIntegerField(default=0)

    class Meta:
        db_table = "trade_bygones"
        constraints = [models.UniqueConstraint("zoo", "species", name="one_tally_a_species")]

    def __str__(self) -> str:
        return self.species


class NewbornReserve(models.Model):
    """What a zoo asks for its babies of one species, in place of the reference price."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    species = models.CharField(max_length=100)
    price = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "species", name="one_reserve_a_species")]

    def __str__(self) -> str:
        return self.species


class PriceDay(models.Model):
    """Every species' factor on one game day. The latest row is in force."""

    tick = models.BigIntegerField(primary_key=True)
    factors = models.JSONField()

    def __str__(self) -> str:
        return str(self.tick)
