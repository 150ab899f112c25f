from datetime import timedelta
from enum import StrEnum

from django.conf import settings
from django.utils import timezone

from apps.world.models import World

_TICKS_MISSED = 3
# Time for a killed worker's lease to lapse, and for another to finish its tick.
_RECOVERY = timedelta(seconds=60)


class Health(StrEnum):
    RUNNING = "running"
    PAUSED = "paused"
    STALE = "stale"


def health_of(world: World) -> Health:
    if world.paused:
        return Health.PAUSED
    patience = timedelta(seconds=_TICKS_MISSED * settings.TICK_SECONDS) + _RECOVERY
    return Health.STALE if silence_of(world) > patience else Health.RUNNING


def silence_of(world: World) -> timedelta:
    """Since the last tick ended, or since the clock was started."""
    return timezone.now() - max(world.running_since, world.tick_ended_at or world.running_since)
