from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.content.queries import tables_of_release
from apps.content.rules import packs
from apps.content.rules.changes import Change, RowId, by_id, changes_between
from apps.simulation.comparison import Side

# A run gives a sign of life every second or so.
LONGEST_SILENCE = timedelta(minutes=2)


class State(models.TextChoices):
    RUNNING = "running", _("Running")
    DONE = "done", _("Finished")
    STOPPED = "stopped", _("Stopped")
    FAILED = "failed", _("Failed")


class Failure(models.TextChoices):
    NO_BROKER = "no_broker", _("The queue of background tasks could not be reached.")
    NO_WORKER = "no_worker", _("No background worker took it up.")
    SILENT = "silent", _("Its process stopped answering. The server may have been restarted.")
    KILLED = "killed", _("Its process was ended from outside.")
    CRASHED = "crashed", _("It met an error.")


class Simulation(models.Model):
    """`packs` are the live content and the draft at the click; `runs` follow their order."""

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    asked_at = models.DateTimeField(auto_now_add=True)
    ticks = models.PositiveIntegerField()
    zoos = models.PositiveIntegerField()
    seeds = models.PositiveIntegerField()
    level = models.PositiveIntegerField()
    release = models.PositiveIntegerField()
    draft_digest = models.CharField(max_length=64)
    packs = models.JSONField()

    state = models.CharField(max_length=10, choices=State, default=State.RUNNING)
    begun = models.BooleanField(default=False)
    heard_at = models.DateTimeField(default=timezone.now)
    per_cent = models.PositiveIntegerField(default=0)
    failure = models.CharField(max_length=10, choices=Failure, blank=True)
    detail = models.TextField(blank=True)
    runs = models.JSONField(default=list)

    class Meta:
        verbose_name = _("simulation")
        verbose_name_plural = _("simulations")
        ordering = ["-id"]
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                "state", condition=Q(state="running"), name="one_simulation_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return _("Simulation {number}").format(number=self.pk)

    @property
    def is_running(self) -> bool:
        return self.state == State.RUNNING

    @property
    def is_done(self) -> bool:
        return self.state == State.DONE

    def sides(self) -> list[Side]:
        pairs = zip(self.packs, self.runs, strict=True)
        return [Side(packs.unpack(pack), runs) for pack, runs in pairs]

    def notice_silence(self) -> bool:
        """A process that dies cannot say so. This marks the failure, but does not save it."""
        silent = self.is_running and timezone.now() - self.heard_at > LONGEST_SILENCE
        if silent:
            self.state = State.FAILED
            self.failure = Failure.SILENT if self.begun else Failure.NO_WORKER
        return silent


class Outcome(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    PUBLISHED = "published", pgettext_lazy("release", "Published")
    FAILED = "failed", _("Not published")
    CANCELLED = "cancelled", _("Cancelled")


class ScheduledReleases(models.QuerySet["ScheduledRelease"]):
    def waiting(self) -> Self:
        return self.filter(outcome=Outcome.WAITING)

    def rows(self) -> dict[RowId, packs.Row]:
        return {row_id: row for each in self for row_id, row in each.rows.items()}

    def due(self) -> Self:
        return self.waiting().filter(publish_at__lte=timezone.now())


class ScheduledRelease(models.Model):
    """`pack` holds the rows that differed from release `based_on`. The draft's lock guards it."""

    publish_at = models.DateTimeField()
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    based_on = models.PositiveIntegerField()
    pack = models.JSONField()
    # Those that its review listed.
    dangers = models.JSONField(default=list)
    note = models.CharField(max_length=300, blank=True)
    note_fr = models.CharField(max_length=300, blank=True)
    announce = models.BooleanField(default=False)

    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.WAITING)
    release = models.PositiveIntegerField(null=True)
    # Why it failed, in the language in which it was scheduled.
    reasons = models.JSONField(default=list)
    language = models.CharField(max_length=10)

    objects = ScheduledReleases.as_manager()

    class Meta:
        ordering = ["publish_at", "id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.note or str(_("Scheduled release"))

    def get_absolute_url(self) -> str:
        return reverse("studio_scheduled", args=[self.pk])

    @property
    def rows(self) -> dict[RowId, packs.Row]:
        return by_id(packs.unpack(self.pack))

    @property
    def changes(self) -> list[Change]:
        return changes_between(tables_of_release(self.based_on), packs.unpack(self.pack))
