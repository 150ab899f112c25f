"""Who bred an animal, and who in the world bred each coat first.

As on the leaderboards, a viewer is told the name of no bot in the fog, and none across a block.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.social.queries.ties import hidden_from
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.view import view_km
from apps.zoo.models import Animal, FirstBirth, Zoo
from apps.zoo.rules.state import BORN_IN, NO_TENURE, AnimalState


class Standing(StrEnum):
    OPEN = "open"
    DISTANT = "distant"  # It is open, but the viewer may not know it.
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
        if self.standing == Standing.DISTANT:
            return _("a distant zoo")
        return self.name or _("a zoo of another world")


class WorldFirst(NamedTuple):
    breeder: Breeder
    tick: int


class _Keeper(NamedTuple):
    """A zoo as it is now. The fields are those that `_keepers` reads."""

    id: int
    serial: int
    tenure: int
    owner_id: int | None
    name: str
    x: float
    y: float
    hidden: bool

    def as_breeder(self, viewer: Zoo, content: Catalogue, tenure: int) -> Breeder:
        if tenure != self.tenure:
            return Breeder(Standing.CLOSED)
        km = distance_km(viewer.site.spot, Spot(self.x, self.y))
        if self.hidden or (self.owner_id is None and km > view_km(content, viewer.map_level)):
            return Breeder(Standing.DISTANT)
        return Breeder(Standing.OPEN, self.id, self.name)


def breeders_of(
    viewer: Zoo, content: Catalogue, animals: Iterable[AnimalState | Animal]
) -> dict[int, Breeder]:
    """By the animal's id, for those that were born in a zoo. One query at most."""
    born = [animal for animal in animals if animal.origin.startswith(BORN_IN)]
    if not born:
        return {}
    firsts = list({each.first_zoo_id for each in born if each.first_zoo_id})
    keepers = map(_Keeper._make, _keepers_with_ids(viewer.pk, firsts) if firsts else ())
    # By origin: a save's animals may have been first in a zoo that did not breed them.
    zoos = {(f"{BORN_IN}{zoo.serial}", zoo.id): zoo for zoo in keepers}
    found = {}
    for animal in born:
        zoo = zoos.get((animal.origin, animal.first_zoo_id or 0))
        if zoo and animal.first_tenure != NO_TENURE:
            found[animal.id] = zoo.as_breeder(viewer, content, animal.first_tenure)
        else:
            found[animal.id] = Breeder(Standing.ELSEWHERE)
    return found


def breeder_of(viewer: Zoo, content: Catalogue, animal: AnimalState | Animal) -> Breeder | None:
    """None for an animal of a lab, the shelter or the wild."""
    return breeders_of(viewer, content, [animal]).get(animal.id)


def world_firsts(viewer: Zoo, content: Catalogue) -> dict[tuple[str, str], WorldFirst]:
    """By species and coat, in one query. Within a tick, the oldest site is first."""
    births = FirstBirth.objects.order_by("-tick", "-zoo__serial")
    rows = _keepers(viewer.pk, births, "zoo__", "species", "coat", "tick", "tenure")
    return {
        (species, coat): WorldFirst(_Keeper(*zoo).as_breeder(viewer, content, tenure), tick)
        for species, coat, tick, tenure, *zoo in rows
    }


@prepared
def _keepers_with_ids(viewer_id: int, zoo_ids: list[int]) -> QuerySet[Zoo, Any]:
    return _keepers(viewer_id, Zoo.objects.filter(pk__in=zoo_ids))


def _keepers(viewer_id: int, rows: QuerySet[Any], path: str = "", *more: str) -> QuerySet[Any, Any]:
    """For each row, `more` of its own fields, then the `_Keeper` at the end of `path`."""
    fields = "pk", "serial", "tenure", "owner", "site__name", "site__x", "site__y"
    rows = rows.annotate(hidden=Q(**{f"{path}pk__in": hidden_from(viewer_id)}))
    return rows.values_list(*more, *(path + field for field in fields), "hidden")
