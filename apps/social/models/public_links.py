import secrets

from django.db import models

from apps.zoo.models import Zoo


def new_key() -> str:
    return secrets.token_hex(16)


class PublicLink(models.Model):
    """Whoever knows the key may look at the zoo. It opens nothing else, so it is kept as it is."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, related_name="+")
    key = models.CharField(max_length=32, unique=True, default=new_key)

    def __str__(self) -> str:
        return str(self.zoo)
