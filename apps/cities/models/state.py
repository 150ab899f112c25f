from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.cities.rules.content import USUAL_HAPPINESS
from apps.world.models import Site
from apps.zoo.models import Zoo


class City(models.Model):
    site = models.OneToOneField(Site, models.CASCADE, primary_key=True, verbose_name=_("site"))
    population = models.PositiveIntegerField(_("population"))
    wealth = models.FloatField(_("wealth"))
    happiness = models.FloatField(default=USUAL_HAPPINESS)
    event = models.CharField(_("last event"), max_length=100, blank=True)
    event_since = models.BigIntegerField(default=0)
    event_until = models.BigIntegerField(_("until tick"), default=0)

    class Meta:
        verbose_name = _("city")
        verbose_name_plural = _("cities")

    def __str__(self) -> str:
        return self.site.name


class CityRelations(models.Model):
    """One row for all of a zoo's relations, which all change each day. Its zoo's lock guards it."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, primary_key=True)
    credited_visitors = models.BigIntegerField(default=0)
    relations = models.JSONField(default=dict)
    twins = models.JSONField(default=list)
    # The last tick that added twins, and how many there were before: new ones count from the next.
    twinned_at = models.BigIntegerField(default=0)
    earlier_twins = models.IntegerField(default=0)

    class Meta:
        db_table = "cities_standing"

    def __str__(self) -> str:
        return str(self.zoo)


class RunningCampaign(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    city = models.ForeignKey(City, models.CASCADE, related_name="+")
    campaign = models.CharField(max_length=100)
    until = models.BigIntegerField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "city", name="one_campaign_a_city")]

    def __str__(self) -> str:
        return self.campaign
