from apps.core.rules.text import Text
from apps.game.rules.messages import GameEvent
from apps.world.queries import current_tick
from apps.zoo.models import Zoo
from apps.zoo.operations.store import notify


def announce(words: Text) -> None:
    """A line in every player's journal."""
    players = Zoo.objects.filter(owner__isnull=False).values_list("pk", flat=True)
    notify(players, current_tick(), GameEvent.ANNOUNCEMENT, words=[words.en, words.fr])
