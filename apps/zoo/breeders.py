"""Who bred an animal, and who in the world bred each coat first. Anyone may know both."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext as _

from apps.zoo.models import Animal, FirstBirth, Zoo
from apps.zoo.rules.state import BORN_IN, NO_TENURE, AnimalState


class Standing(StrEnum):
    OPEN = "open"
    CLOSED = "closed"  # Its site has changed hands since.
    ELSEWHERE = "elsewhere"  # The animal came in a save.


class Breeder(NamedTuple):
    """Only a zoo that is open has an id and a name."""

    standing: Standing
    zoo_id: int | None = None
    name: str | None = None

    @property
    def label(self) -> str:
        """To follow "Bred by"."""
        if self.standing == Standing.CLOSED:
            return _("a zoo that has closed")
        return self.name or _("a zoo of another world")


class WorldFirst(NamedTuple):
    breeder: Breeder
    tick: int


def breeders_of(animals: Iterable[AnimalState | Animal]) -> dict[int, Breeder]:
    """By the animal's id, for those that were born in a zoo. One query at most."""
    born = [animal for animal in animals if animal.origin.startswith(BORN_IN)]
    firsts = Zoo.objects.filter(pk__in={each.first_zoo_id for each in born if each.first_zoo_id})
    rows = firsts.values_list("serial", "tenure", "pk", "site__name")
    # By origin: a save's animals may have been first in a zoo that did not breed them.
    zoos = {(f"{BORN_IN}{serial}", pk): (tenure, name) for serial, tenure, pk, name in rows}
    found = {}
    for animal in born:
        zoo_id = animal.first_zoo_id or 0
        if animal.first_tenure != NO_TENURE and (zoo := zoos.get((animal.origin, zoo_id))):
            found[animal.id] = _breeder(animal.first_tenure, zoo_id, *zoo)
        else:
            found[animal.id] = Breeder(Standing.ELSEWHERE)
    return found


def breeder_of(animal: AnimalState | Animal) -> Breeder | None:
    """None for an animal of a lab, the shelter or the wild."""
    return breeders_of([animal]).get(animal.id)


def world_firsts(species: str | None = None) -> dict[tuple[str, str], WorldFirst]:
    """By species and coat, in one query. Within a tick, the oldest site is first."""
    births = FirstBirth.objects.filter(**{"species": species} if species else {})
    rows = births.order_by("-tick", "-zoo__serial").values_list(
        "species", "coat", "tick", "tenure", "zoo_id", "zoo__tenure", "zoo__site__name"
    )
    return {
        (kind, coat): WorldFirst(_breeder(then, zoo_id, now, name), tick)
        for kind, coat, tick, then, zoo_id, now, name in rows
    }


def _breeder(tenure: int, zoo_id: int, tenure_now: int, name: str) -> Breeder:
    if tenure != tenure_now:
        return Breeder(Standing.CLOSED)
    return Breeder(Standing.OPEN, zoo_id, name)
