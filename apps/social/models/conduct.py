from django.db import models

from apps.zoo.models import Zoo


class Mute(models.Model):
    """An operator has stopped this player from writing."""

    REASON_LENGTH = 300
    USUAL_HOURS, MOST_HOURS = 24, 24 * 365

    zoo = models.OneToOneField(Zoo, models.CASCADE, related_name="+")
    until = models.DateTimeField()
    reason = models.CharField(max_length=REASON_LENGTH)

    def __str__(self) -> str:
        return str(self.zoo)


class RateUse(models.Model):
    """One use of an hourly rate. It outlasts what was written, so deleting frees nothing."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+")
    rate = models.CharField(max_length=10)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.rate
