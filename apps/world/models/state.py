from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.world.rules.geometry import Spot


class SignUp(models.TextChoices):
    OPEN = "open", _("Open to all")
    INVITATION = "invitation", _("By invitation")
    CLOSED = "closed", _("Closed to all")


class World(models.Model):
    """One row: the clock, the tick's cursor and lease, the frontier, and operators' switches."""

    NOTICE_LENGTH = 300

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    # The seed draws the terrain and the weather; the secret, all that players must not foresee.
    seed = models.BigIntegerField(_("seed"))
    secret = models.CharField(max_length=40)
    tick = models.BigIntegerField(_("tick"), default=0)

    # Set while a tick is under way, and kept through a crash.
    phase = models.CharField(_("phase"), max_length=40, blank=True)
    pinned_release = models.PositiveIntegerField(null=True)
    lease_holder = models.UUIDField(null=True)
    lease_ends_at = models.DateTimeField(null=True)

    tick_started_at = models.DateTimeField(null=True)
    tick_ended_at = models.DateTimeField(_("end of the last tick"), null=True)
    tick_ms = models.FloatField(_("length of the last tick, in ms"), null=True)
    # By phase: when it began in the tick under way, and how long it took in the last one.
    phase_starts_ms = models.JSONField(default=dict)
    phase_ms = models.JSONField(default=dict)

    zoos_founded = models.PositiveIntegerField(_("zoos founded"), default=0)
    settled_km2 = models.FloatField(default=0)
    # Where the last player who came by no friend's link was founded: the next is to see them.
    newcomer_x = models.FloatField(null=True)
    newcomer_y = models.FloatField(null=True)

    paused = models.BooleanField(_("paused"), default=False)
    # Founded, resumed or restored: no tick was owed before.
    running_since = models.DateTimeField(default=timezone.now)
    # Set while the market is frozen: the ticks on which the freeze began, and last held the lots.
    frozen_at = models.BigIntegerField(null=True)
    lots_held_at = models.BigIntegerField(null=True)
    sign_up = models.CharField(max_length=10, choices=SignUp, default=SignUp.OPEN)
    notice_en = models.CharField(max_length=NOTICE_LENGTH, blank=True)
    notice_fr = models.CharField(max_length=NOTICE_LENGTH, blank=True)

    class Meta:
        verbose_name = _("world")
        verbose_name_plural = _("world")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_world")]

    def __str__(self) -> str:
        return str(self._meta.verbose_name)

    @property
    def newcomer(self) -> Spot | None:
        x, y = self.newcomer_x, self.newcomer_y
        return None if x is None or y is None else Spot(x, y)


class Region(models.Model):
    """A square of the map that has been sown with one kind of site."""

    kind = models.CharField(max_length=10)
    column = models.IntegerField()
    row = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("column", "row", "kind", name="region_sown_once")]

    def __str__(self) -> str:
        return f"{self.kind} {self.column}, {self.row}"


class SiteQuerySet(models.QuerySet["Site"]):
    def within(self, centre: Spot, radius_km: float) -> Self:
        east, south = models.F("x") - centre.x, models.F("y") - centre.y
        return self.alias(km2=east * east + south * south).filter(
            x__range=(centre.x - radius_km, centre.x + radius_km),
            y__range=(centre.y - radius_km, centre.y + radius_km),
            km2__lte=radius_km**2,
        )


class Site(models.Model):
    NAME_LENGTH = 40

    kind = models.CharField(_("kind"), max_length=10)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    # Only a zoo's name has a key: cities, labs and zones may share theirs.
    name_key = models.TextField(null=True, editable=False)  # noqa: DJ001
    # Above 0 only for a zoo of 0.1.0 that shares its key with an older one.
    namesake = models.PositiveIntegerField(default=0, editable=False)
    x = models.FloatField(_("km east"))
    y = models.FloatField(_("km south"))

    objects = SiteQuerySet.as_manager()

    class Meta:
        verbose_name = _("site")
        verbose_name_plural = _("sites")
        indexes = [models.Index(fields=["x", "y"])]
        constraints = [
            models.UniqueConstraint(fields=["name_key", "namesake"], name="one_zoo_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def spot(self) -> Spot:
        return Spot(self.x, self.y)

    @property
    def seed(self) -> str:
        """Stands for the site in seeds, where its id must not."""
        return f"{self.kind} {self.x:.0f} {self.y:.0f}"


class Batch(models.Model):
    """A share of a tick's phase, left for any worker to take. It is deleted when done.

    The row is the truth, and a Celery message only a hint: it can be lost or come twice.
    """

    tick = models.BigIntegerField()
    phase = models.CharField(max_length=40)
    items = models.JSONField()
    lease_holder = models.UUIDField(null=True)
    lease_ends_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.phase} of tick {self.tick}"
