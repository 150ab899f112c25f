"""Other players read the names of habitats and animals, so muting and a rate apply to them."""

from django.db import transaction

from apps.content.queries import live_content
from apps.social.operations.conduct import require_unmuted, use_rate
from apps.social.rules.texts import Rate
from apps.zoo.operations import bloodlines, habitats
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.state import AnimalState


@transaction.atomic
def name_animal(zoo_id: int, animal_id: int, name: str) -> AnimalState:
    animal = bloodlines.name_animal(zoo_id, animal_id, name)
    _admit_name(zoo_id)
    return animal


@transaction.atomic
def name_habitat(zoo_id: int, habitat_id: int, name: str) -> Habitat:
    """Anyone may take a sign down."""
    habitat = habitats.name_habitat(zoo_id, habitat_id, name)
    if habitat.name:
        _admit_name(zoo_id)
    return habitat


def _admit_name(zoo_id: int) -> None:
    """After the naming, which took the zoo's lock. A refusal undoes it."""
    require_unmuted(zoo_id)
    use_rate(zoo_id, live_content(), Rate.NAMES)
