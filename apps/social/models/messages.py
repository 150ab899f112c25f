from django.db import models
from django.utils import timezone

from apps.zoo.models import Zoo


class PrivateMessage(models.Model):
    """The locks on both zoos guard it."""

    sender = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    recipient = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    read = models.BooleanField(default=False)

    class Meta:
        # Operators hold every permission to view, so none must exist.
        default_permissions = ()
        indexes = [
            models.Index(fields=["sender", "recipient", "-id"], name="latest_messages_sent"),
            models.Index(fields=["recipient", "-id"], name="latest_messages_received"),
        ]

    def __str__(self) -> str:
        return str(self.pk)
