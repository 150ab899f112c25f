from datetime import timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.content.rules import packs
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
