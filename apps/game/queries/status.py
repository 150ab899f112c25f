from typing import Any

from django.utils import timezone

from apps.content.models import Release
from apps.game.models import Incident
from apps.world.queries import the_world
from apps.zoo.models import Zoo


def status() -> dict[str, Any]:
    world = the_world()
    ended = world.tick_ended_at
    return {
        "tick": world.tick,
        "zoos": Zoo.objects.count(),
        "release": Release.objects.values_list("number", flat=True).first(),
        "last_tick_age_seconds": round((timezone.now() - ended).total_seconds(), 1)
        if ended
        else None,
        "last_tick_ms": world.tick_ms,
        "set_aside": [
            {"kind": each.model, "id": each.row_id, "tick": each.tick, "error": each.summary}
            for each in Incident.objects.all()
        ],
    }
