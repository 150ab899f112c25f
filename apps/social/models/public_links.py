from django.db import models

from apps.zoo.models import Zoo


class PublicLink(models.Model):
    """Whoever knows the key may look at the zoo. It opens nothing else, so it is kept as it is."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, related_name="+")
    key = models.CharField(max_length=32, unique=True)

    def __str__(self) -> str:
        return str(self.zoo)
