from django.db import models

from apps.zoo.models import Zoo


class Attendance(models.Model):
    """`seen` is a `Tally` as of the player's last sign of life, and `last_absence` an `Absence`."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, primary_key=True, related_name="+")
    seen = models.JSONField()
    last_absence = models.JSONField(null=True)
    read_at = models.BigIntegerField(default=0)

    class Meta:
        db_table = "game_attendance"

    def __str__(self) -> str:
        return f"zoo {self.zoo_id}"


class TrendReading(models.Model):
    """A `Reading`. Each span's slots are written over in turn, which bounds the table."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    span = models.SmallIntegerField()
    slot = models.SmallIntegerField()
    tick = models.BigIntegerField()
    clock = models.BigIntegerField()
    takings = models.BigIntegerField()
    sales = models.BigIntegerField()
    visitors = models.BigIntegerField()
    attractiveness = models.FloatField()
    reproduction_score = models.FloatField()

    class Meta:
        db_table = "game_trendreading"
        constraints = [models.UniqueConstraint("zoo", "span", "slot", name="one_reading_a_slot")]

    def __str__(self) -> str:
        return f"zoo {self.zoo_id} at {self.tick}"
