from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone


class Notification(models.Model):
    """A code and its parameters, which are translated when read."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    code = models.CharField(max_length=40)
    params = models.JSONField()
    # The player who caused it, if its words name or quote them: it goes when they do.
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)
    # How many more of its code came at the same moment, and have no row of their own.
    others = models.PositiveIntegerField(default=0)
    read = models.BooleanField(default=False)
    # Its kind is silenced, or a later one says the same. It still makes open pages refresh.
    hidden = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["user", "-id"], name="latest_notifications"),
            models.Index(fields=["user"], condition=Q(read=False), name="unread_notifications"),
        ]

    def __str__(self) -> str:
        return self.code


class Silence(models.Model):
    """A kind that a player has turned off."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    kind = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "kind"], name="one_silence_a_kind")]

    def __str__(self) -> str:
        return self.kind
