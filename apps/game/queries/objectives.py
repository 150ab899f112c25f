from apps.content.rules.catalogue import Catalogue
from apps.game.models import ClaimedObjective
from apps.game.rules import objectives
from apps.zoo.rules.state import Estate


def claimed_by(zoo_id: int) -> set[str]:
    return set(ClaimedObjective.objects.filter(zoo_id=zoo_id).values_list("key", flat=True))


def next_step(estate: Estate, content: Catalogue) -> objectives.Step | None:
    return objectives.next_step(estate, content, claimed_by(estate.zoo.id))
