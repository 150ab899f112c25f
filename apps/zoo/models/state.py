"""Live zoos. Rules see these rows as the dataclasses of `rules.state`, and content by its key."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_GENES, AVERAGE_STARS, GENES
from apps.world.models import Site
from apps.zoo.rules.content import TOP_LEVEL
from apps.zoo.rules.habitats.regions import LONGEST_NAME
from apps.zoo.rules.state import Whereabouts


class Zoo(models.Model):
    """Each tick rewrites this row, so no column that a tick changes has an index."""

    owner = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, verbose_name=_("player")
    )
    site = models.OneToOneField(Site, models.PROTECT, verbose_name=_("site"))
    serial = models.PositiveIntegerField(_("number"), unique=True)
    # As for the world: the seed draws what shows, and the secret what must not be foreseen.
    seed = models.CharField(max_length=40)
    secret = models.CharField(max_length=60)
    tenure = models.IntegerField(default=0)
    avatar = models.CharField(_("avatar"), max_length=100, blank=True, db_default="", default="")

    clock = models.BigIntegerField(_("ticks lived"), default=0)
    last_tick = models.BigIntegerField(default=0)
    due_at = models.BigIntegerField(default=0)
    release = models.PositiveIntegerField(default=0)
    seen_at = models.BigIntegerField(default=0)
    on_holiday = models.BooleanField(_("on holiday"), default=False)
    set_aside = models.BooleanField(_("set aside"), default=False)
    actions_since_pruning = models.BigIntegerField(default=0)

    coins = models.BigIntegerField(_("Dollawrs"), default=0)
    research = models.BigIntegerField(_("research points"), default=0)
    prestige = models.BigIntegerField(_("prestige"), default=0, db_default=0)
    unbooked_tickets = models.BigIntegerField(default=0)
    unbooked_gifts = models.BigIntegerField(default=0)
    unbooked_parking = models.BigIntegerField(default=0)
    unbooked_research = models.BigIntegerField(default=0)
    food_stock = models.FloatField(default=0)

    # Visitors inside: the first count leaves in one tick, the second in two…
    leaving = models.JSONField(default=list)
    visitor_carry = models.FloatField(default=0)
    stay_carry = models.FloatField(default=0)
    ticket_carry = models.FloatField(default=0)
    gift_carry = models.FloatField(default=0)
    parking_carry = models.FloatField(default=0)
    admitted_today = models.BigIntegerField(default=0)
    season = models.IntegerField(default=0)
    admitted_this_season = models.BigIntegerField(default=0)
    admitted_last_season = models.BigIntegerField(default=0)
    admitted_total = models.BigIntegerField(_("visitors admitted"), default=0)
    # For charts and summaries, which outlast the ledger's detail. Takings count once booked.
    takings_total = models.BigIntegerField(default=0)
    sales_total = models.BigIntegerField(default=0)
    hourly_takings = models.FloatField(default=0)
    # Attractiveness as the last tick and the one before left it: what cities go by.
    drawing = models.FloatField(default=0)
    drawing_before = models.FloatField(default=0)

    # The fingerprint of the grounds that the last survey saw.
    surveyed = models.BigIntegerField(default=0)
    # Before recent births and deaths.
    lasting_attractiveness = models.FloatField(default=0)
    attractiveness = models.FloatField(_("attractiveness"), default=0)
    reproduction_score = models.FloatField(_("reproduction score"), default=0)
    stay = models.FloatField(default=0)
    visitor_places = models.IntegerField(default=0)
    gift_places = models.IntegerField(default=0)
    gift_factor = models.FloatField(default=1)
    research_rate = models.IntegerField(default=0)
    research_level = models.SmallIntegerField(_("research level"), default=0)
    covered_zoos = models.IntegerField(default=0)
    unlocked_level = models.SmallIntegerField(_("unlocked level"), default=1)

    births = models.IntegerField(_("births"), default=0)
    recent_births = models.FloatField(default=0)
    recent_deaths = models.FloatField(default=0)
    animals_received = models.IntegerField(default=0)
    sale_slots = models.SmallIntegerField(_("sale slots"), default=0)
    sells_unsold_babies = models.BooleanField(default=True)
    idle_trucks = models.IntegerField(default=0)
    sheltered_at = models.BigIntegerField(default=0)

    unlocked_decorations = models.JSONField(default=list)
    map_level = models.SmallIntegerField(_("map enlargements"), default=0)
    heliport = models.BooleanField(_("heliport"), default=False)
    found_graveyard = models.BooleanField(default=False)
    # On the world's clock: a holiday does not lengthen the wait.
    started_over_at = models.BigIntegerField(null=True)

    # Standing orders.
    places_animals = models.BooleanField(default=False)
    sells_surplus = models.BooleanField(default=False)
    herd_size = models.SmallIntegerField(default=4)
    food_market = models.ForeignKey(
        Site, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    food_days = models.SmallIntegerField(default=14)

    class Meta:
        verbose_name = _("zoo")
        verbose_name_plural = _("zoos")
        constraints = [
            models.CheckConstraint(
                condition=Q(coins__gte=0, research__gte=0, food_stock__gte=0), name="no_debt"
            )
        ]

    def __str__(self) -> str:
        return f"{self.site.name} ({self.owner})" if self.owner_id else self.site.name


class Building(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="buildings")
    kind = models.CharField(_("kind"), max_length=30)
    x = models.SmallIntegerField()
    y = models.SmallIntegerField()
    level = models.SmallIntegerField(_("level"))
    paid = models.BigIntegerField(_("paid"))

    class Meta:
        verbose_name = _("building")
        verbose_name_plural = _("buildings")
        constraints = [
            models.CheckConstraint(condition=Q(level__range=(1, TOP_LEVEL)), name="known_level")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.level}"


class Decoration(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="decorations")
    kind = models.CharField(_("kind"), max_length=100)
    x = models.SmallIntegerField()
    y = models.SmallIntegerField()
    paid = models.BigIntegerField(_("paid"))

    class Meta:
        verbose_name = _("decoration")
        verbose_name_plural = _("decorations")

    def __str__(self) -> str:
        return self.kind


class Animal(models.Model):
    """Kept for a while after its death or sale, and as long as a child of its lives."""

    zoo = models.ForeignKey(
        Zoo, models.CASCADE, related_name="animals", db_index=False, verbose_name=_("zoo")
    )
    serial = models.IntegerField()
    species = models.CharField(_("species"), max_length=100)
    name = models.CharField(_("name"), max_length=40)
    origin = models.CharField(_("origin"), max_length=40)
    source = models.CharField(_("source"), max_length=10)
    # Null for one that came in a save, from a zoo that this world does not know.
    first_zoo = models.ForeignKey(Zoo, models.PROTECT, null=True, related_name="+", db_index=False)
    first_tenure = models.IntegerField(default=0)
    state = models.CharField(_("state"), max_length=10)
    since = models.BigIntegerField()
    baby = models.BooleanField(_("baby"))
    grown = models.BooleanField(default=False)
    ready = models.BooleanField()
    listed = models.BooleanField()
    x = models.SmallIntegerField(null=True)
    y = models.SmallIntegerField(null=True)
    width = models.SmallIntegerField()
    depth = models.SmallIntegerField()
    first_parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    second_parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    carried_score = models.FloatField(_("carried score"))
    vigour = models.FloatField()
    missed_ration = models.BooleanField()
    unseen = models.BooleanField()
    dangers = models.JSONField(_("dangers"))
    respites = models.JSONField(default=dict)
    death_cause = models.CharField(_("cause of death"), max_length=30, blank=True)

    tag = models.CharField(max_length=12, default="")
    coat = models.CharField(_("coat"), max_length=100, default=COMMON)
    carried = models.CharField(max_length=100, default=COMMON)
    genes = models.CharField(max_length=GENES, default=AVERAGE_GENES)
    stars = models.SmallIntegerField(_("stars"), default=AVERAGE_STARS)
    inbreeding = models.FloatField(_("inbreeding"), default=0)
    pedigree = models.JSONField(default=dict)
    tested = models.BooleanField(default=False)
    favourite = models.BooleanField(default=False)
    renamed = models.BooleanField(default=False)
    novel = models.BooleanField(default=False)
    unmet = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("animal")
        verbose_name_plural = _("animals")
        indexes = [
            models.Index(fields=["zoo", "state"]),
            models.Index(
                fields=["zoo"],
                condition=Q(state=Whereabouts.FOR_SALE.value, listed=False),
                name="unlisted_in_sale_slots",
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(state=Whereabouts.PLACED.value, x__isnull=False, y__isnull=False)
                | Q(
                    state__in=[each.value for each in Whereabouts if each != Whereabouts.PLACED],
                    x=None,
                    y=None,
                ),
                name="animal_in_one_place",
            )
        ]

    def __str__(self) -> str:
        return self.name


class Cell(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="cells", db_index=False)
    x = models.SmallIntegerField()
    y = models.SmallIntegerField()
    biome = models.CharField(max_length=100)
    temperature = models.SmallIntegerField()
    building = models.ForeignKey(Building, models.RESTRICT, null=True, related_name="+")
    animal = models.ForeignKey(Animal, models.RESTRICT, null=True, related_name="+")
    habitat = models.SmallIntegerField(default=0)
    habitat_name = models.CharField(max_length=LONGEST_NAME, blank=True, default="")

    class Meta:
        constraints = [
            models.UniqueConstraint("zoo", "x", "y", name="one_cell_a_position"),
            models.CheckConstraint(
                condition=Q(building=None) | Q(animal=None), name="one_occupant_a_cell"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.x}_{self.y}"


class Pair(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="pairs")
    first = models.OneToOneField(Animal, models.CASCADE, related_name="+")
    second = models.OneToOneField(Animal, models.CASCADE, related_name="+")
    since = models.BigIntegerField()
    progress = models.FloatField()
    duration = models.FloatField(null=True)
    paused = models.BooleanField()
    expecting = models.BooleanField()
    speed = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"{self.first} + {self.second}"
