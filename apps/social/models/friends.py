"""Ties between two players. The locks on both their zoos guard each."""

from django.db import models
from django.db.models import F, Q

from apps.zoo.models import Zoo


class Tie(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Zoo, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint("zoo", "other", name="one_%(class)s_each_way"),
            models.CheckConstraint(condition=~Q(zoo=F("other")), name="no_%(class)s_with_oneself"),
        ]

    def __str__(self) -> str:
        return f"{self.zoo} → {self.other}"


class Friendship(Tie):
    """`zoo` has asked `other`. Once both have asked, both rows are `mutual`."""

    mutual = models.BooleanField(default=False)


class Block(Tie):
    """`zoo` has blocked `other`, which hides each from the other."""
