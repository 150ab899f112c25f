from apps.api.endpoints import Action
from apps.api.serializers.animals import Animal
from apps.trade.operations import deliveries


class OpenHeliport(Action):
    """Spend research points on the heliport."""

    operation = deliveries.open_heliport


class Airlift(Action):
    """Fly home at once an animal that is on the road."""

    operation = deliveries.airlift
    gives = Animal
