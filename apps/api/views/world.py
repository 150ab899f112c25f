from apps.api.endpoints import Reading
from apps.api.serializers.world import World


class ReadWorld(Reading):
    """The date, and the sites that your zoo can see."""

    gives = World
