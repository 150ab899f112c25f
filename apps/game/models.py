from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import DescribedRow
from apps.game.rules import objectives
from apps.game.rules.objectives import Goal
from apps.zoo.models import Zoo


class Objective(DescribedRow):
    spec = objectives.Objective

    order = fields.whole(_("order"), _("Players meet objectives from the lowest number up."))
    goal = models.CharField(
        _("goal"),
        max_length=40,
        choices={
            Goal.ANIMALS_PLACED.value: _("Animals on the ground"),
            Goal.VISITORS_ADMITTED.value: _("Visitors admitted"),
            Goal.LAB_ANIMALS_PLACED.value: _("Animals from a lab on the ground"),
            Goal.UPGRADES.value: _("Upgrades"),
            Goal.BIRTHS.value: _("Births"),
            Goal.SPECIES_SHOWN.value: _("Species on the ground"),
            Goal.RESEARCH_LEVEL.value: _("Level of the research centre"),
        },
    )
    target = fields.whole(_("target"), _("The count to reach."), 1, 10**9)
    reward = fields.coins(_("reward"), _("Dollawrs."))

    class Meta(DescribedRow.Meta):
        verbose_name = _("objective")
        verbose_name_plural = _("objectives")
        ordering = ["order"]


class ClaimedObjective(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=100)

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "key", name="objective_claimed_once")]

    def __str__(self) -> str:
        return self.key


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
