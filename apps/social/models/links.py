from django.db import models

from apps.zoo.models import Zoo


class InvitationLink(models.Model):
    """Every player has a link, which is signed. It gets a row once it is used or renewed."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, primary_key=True, related_name="+")
    renewals = models.PositiveIntegerField(default=0)
    # It never falls: the zoo of a friend who leaves still takes its room.
    brought = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.zoo)
