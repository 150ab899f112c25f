"""Where a save's animals come from, in the terms of the world that receives them."""

from typing import Any

from apps.core.rules.batches import batches_of
from apps.saves.format import BORN_HERE, Save, SavedAnimal
from apps.zoo.models import Animal
from apps.zoo.rules.state import BORN_IN, NO_TENURE, Estate, Source

_TAGS_A_QUERY = 500


class Origins:
    """`same_zoo` is whether the receiving zoo takes the save's name, and so its credit."""

    def __init__(self, estate: Estate, save: Save, same_zoo: bool) -> None:
        self._estate, self._same_zoo = estate, same_zoo
        bought = [each for each in save.animals if each.tag and not _first_here(each)]
        self._on_record = _bred_in_this_world([each.tag for each in bought], estate.zoo.id)
        self._renamed = {
            each.origin: self._on_record[each.tag]["origin"]
            for each in bought
            if each.tag in self._on_record
        } | {BORN_HERE: estate.origin}

    def columns(self, saved: SavedAnimal, serial: int) -> dict[str, Any]:
        """Animals that shared an origin still do."""
        zoo = self._estate.zoo
        unused = f"{saved.origin.split()[0]} {zoo.serial}.{serial}"
        origin = {"origin": self._renamed.setdefault(saved.origin, unused)}
        if not _first_here(saved):
            return self._on_record.get(saved.tag, {}) | origin
        credited = saved.origin != BORN_HERE or (self._same_zoo and not saved.bred_elsewhere)
        tenure = zoo.tenure if credited else NO_TENURE
        return origin | {"first_zoo_id": zoo.id, "first_tenure": tenure}


def _first_here(saved: SavedAnimal) -> bool:
    return saved.source != Source.ZOO or saved.came_back or saved.origin == BORN_HERE


def _bred_in_this_world(tags: list[str], zoo_id: int) -> dict[str, dict[str, Any]]:
    """By tag, so that a zoo that is put back still knows who bred what it bought."""
    born = Animal.objects.filter(origin__startswith=BORN_IN, first_zoo__isnull=False)
    born = born.exclude(first_zoo=zoo_id).exclude(first_tenure=NO_TENURE)
    return {
        tag: {"origin": origin, "first_zoo_id": first_zoo, "first_tenure": tenure}
        for batch in batches_of(_TAGS_A_QUERY, tags)
        for tag, origin, first_zoo, serial, tenure in born.filter(tag__in=batch).values_list(
            "tag", "origin", "first_zoo", "first_zoo__serial", "first_tenure"
        )
        if origin == f"{BORN_IN}{serial}"
    }
