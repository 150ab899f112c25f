from django.db import models

from apps.zoo.models import Zoo


class Club(models.Model):
    name = models.CharField(max_length=40)
    name_key = models.TextField(unique=True)

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    zoo = models.OneToOneField(Zoo, models.CASCADE, related_name="membership")
    club = models.ForeignKey(Club, models.CASCADE, related_name="members")

    def __str__(self) -> str:
        return str(self.zoo)
