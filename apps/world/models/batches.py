from django.db import models


class Batch(models.Model):
    """A share of a tick's phase, left for any worker to take. It is deleted when done.

    The row is the truth, and a Celery message only a hint: it can be lost or come twice.
    """

    tick = models.BigIntegerField()
    phase = models.CharField(max_length=40)
    items = models.JSONField()
    lease_holder = models.UUIDField(null=True)
    lease_ends_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.phase} of tick {self.tick}"
