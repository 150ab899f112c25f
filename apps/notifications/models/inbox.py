from django.conf import settings
from django.db import models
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
    read = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["user", "-id"], name="latest_notifications")]

    def __str__(self) -> str:
        return self.code
