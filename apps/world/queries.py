from apps.world.models import World


def the_world() -> World:
    return World.objects.get()


def current_tick() -> int:
    """The last tick that ran to its end."""
    return World.objects.values_list("tick", flat=True).get()
