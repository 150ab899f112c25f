from django.db.models import QuerySet

from apps.core.reading import first_row
from apps.world.models import World


def the_world() -> World:
    return World.objects.get()


def current_tick() -> int:
    """The last tick that ran to its end."""
    return int(first_row(_clock_and_seed)[0])


def world_seed() -> int:
    return int(first_row(_clock_and_seed)[1])


def _clock_and_seed() -> QuerySet[World, tuple[int, int]]:
    return World.objects.values_list("tick", "seed")
