from django.db import models
from django.utils.translation import gettext_lazy as _


class PeriodicTask(models.Model):
    """The lease by which a task that beat repeats runs in one process at a time."""

    name = models.CharField(max_length=40, primary_key=True)
    lease_holder = models.UUIDField(null=True)
    lease_ends_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class Incident(models.Model):
    """A row that failed in a tick. It stays set aside until an operator retries it."""

    model = models.CharField(_("kind"), max_length=40)
    row_id = models.BigIntegerField(_("id"))
    tick = models.BigIntegerField(_("tick"))
    error = models.TextField(_("error"))

    class Meta:
        verbose_name = _("incident")
        verbose_name_plural = _("incidents")
        ordering = ["id"]
        constraints = [models.UniqueConstraint("model", "row_id", name="one_incident_a_row")]

    def __str__(self) -> str:
        return f"{self.model} {self.row_id}"

    @property
    def summary(self) -> str:
        return self.error.strip().rpartition("\n")[2]
