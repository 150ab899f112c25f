"""Reading zoos into memory."""

from collections.abc import Iterable
from itertools import starmap
from typing import Any

from django.db.models import QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.reading import Rows, select_together
from apps.core.rules.refusals import NotFound, Refusal
from apps.core.tracking import Tracker, columns_of
from apps.world.models.state import Site, SiteQuerySet
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import distance_km
from apps.world.rules.messages import WorldRefusal
from apps.world.rules.view import view_km
from apps.zoo.models import (
    Animal,
    Building,
    Cell,
    Decoration,
    JournalEntry,
    Pair,
    StudbookEntry,
    Zoo,
)
from apps.zoo.rules.breeding import parents_to_be
from apps.zoo.rules.state import (
    GONE,
    AnimalState,
    BuildingState,
    CellState,
    DecorationState,
    Estate,
    PairState,
    StudbookState,
    Whereabouts,
    ZooState,
)

LIVING = [state.value for state in Whereabouts if state not in GONE]


class Loader:
    """Loads estates, and remembers their rows so that only changes need be written."""

    def __init__(self) -> None:
        self.zoos = Tracker(Zoo, ZooState)
        self.cells = Tracker(Cell, CellState)
        self.buildings = Tracker(Building, BuildingState)
        self.animals = Tracker(Animal, AnimalState)
        self.pairs = Tracker(Pair, PairState)
        self.decorations = Tracker(Decoration, DecorationState)
        self.studbook = Tracker(StudbookEntry, StudbookState)

    def estates(self, zoos: Iterable[ZooState], pedigrees: bool = True) -> list[Estate]:
        """Seven queries at most, however many zoos.

        Pedigrees are most of an estate's weight. Without them, only animals that may be about to
        have a baby get theirs, which is all that a tick needs.
        """
        estates = {zoo.id: Estate(zoo) for zoo in zoos}
        ids = list(estates)
        for cell in self.cells.load_matching(["x", "y"], zoo_id=ids):
            estates[cell.zoo_id].cells[cell.x, cell.y] = cell
        for building in self.buildings.load_matching(["id"], zoo_id=ids):
            estates[building.zoo_id].buildings.append(building)
        left_out = () if pedigrees else ("pedigree",)
        for animal in self.animals.load_matching(["serial"], left_out, zoo_id=ids, state=LIVING):
            estates[animal.zoo_id].animals.append(animal)
        for pair in self.pairs.load_matching(["id"], zoo_id=ids):
            estates[pair.zoo_id].pairs.append(pair)
        for decoration in self.decorations.load_matching(["id"], zoo_id=ids):
            estates[decoration.zoo_id].decorations.append(decoration)
        for entry in self.studbook.load_matching(["id"], zoo_id=ids):
            estates[entry.zoo_id].studbook[entry.species, entry.coat] = entry
        if not pedigrees:
            parents = (each for estate in estates.values() for each in parents_to_be(estate))
            self.animals.fill_in("pedigree", parents)
        return list(estates.values())


def estate_of(zoo_id: int) -> Estate:
    """For showing and planning, in one query. To change it, use an operation."""
    own: dict[str, Any] = {"zoo_id": [zoo_id]}
    zoos, cells, buildings, animals, pairs, decorations, studbook = select_together(
        Rows(Zoo, columns_of(ZooState), {"id": [zoo_id]}),
        Rows(Cell, columns_of(CellState), own, ["x", "y"]),
        Rows(Building, columns_of(BuildingState), own),
        Rows(Animal, columns_of(AnimalState), own | {"state": LIVING}, ["serial"]),
        Rows(Pair, columns_of(PairState), own),
        Rows(Decoration, columns_of(DecorationState), own),
        Rows(StudbookEntry, columns_of(StudbookState), own),
    )
    if not zoos:
        raise NotFound
    return Estate(
        ZooState(*zoos[0]),
        {(cell.x, cell.y): cell for cell in starmap(CellState, cells)},
        list(starmap(BuildingState, buildings)),
        list(starmap(AnimalState, animals)),
        list(starmap(PairState, pairs)),
        list(starmap(DecorationState, decorations)),
        {(entry.species, entry.coat): entry for entry in starmap(StudbookState, studbook)},
    )


def zoo_of(user_id: int) -> Zoo | None:
    return next(iter(_owned_by(user_id)), None)


@prepared
def _owned_by(user_id: int) -> QuerySet[Zoo]:
    return Zoo.objects.select_related("site").filter(owner_id=user_id)


def zoo_with_site(zoo_id: int) -> Zoo:
    for zoo in _with_site(zoo_id):
        return zoo
    raise Zoo.DoesNotExist


@prepared
def _with_site(zoo_id: int) -> QuerySet[Zoo]:
    return Zoo.objects.select_related("site").filter(pk=zoo_id)


def zoos_on_the_map(*zoo_ids: int) -> list[Zoo]:
    """In the order asked, with only their owner, their site and what they see of the map."""
    found = {zoo.pk: zoo for zoo in _on_the_map(list(zoo_ids))}
    return [found[zoo_id] for zoo_id in zoo_ids]


@prepared
def _on_the_map(zoo_ids: list[int]) -> QuerySet[Zoo]:
    zoos = Zoo.objects.filter(pk__in=zoo_ids)
    return zoos.select_related("site").only("owner", "site", "map_level")


def sites_in_view(zoo: Zoo, content: Catalogue) -> SiteQuerySet:
    """All that may be shown to this zoo's player. The graveyard has rules of its own."""
    seen = Site.objects.within(zoo.site.spot, view_km(content, zoo.map_level))
    return seen.exclude(kind=SiteKind.GRAVEYARD)


def km_between(zoo: Zoo, site: Site) -> float:
    return distance_km(zoo.site.spot, site.spot)


def sees(zoo: Zoo, content: Catalogue, site: Site) -> bool:
    return km_between(zoo, site) <= view_km(content, zoo.map_level)


def require_in_view(zoo: Zoo, content: Catalogue, site: Site) -> None:
    if not sees(zoo, content, site):
        raise Refusal(WorldRefusal.ZONE_NOT_EXPLORED)


def site_in_view(zoo: Zoo, content: Catalogue, site_id: int, kind: SiteKind | None = None) -> Site:
    """The fog answers before the kind is looked at, so that it gives nothing away."""
    site = Site.objects.filter(pk=site_id).first()
    if site is None:
        raise NotFound
    if site.kind == SiteKind.GRAVEYARD and kind != SiteKind.GRAVEYARD:
        raise Refusal(WorldRefusal.ZONE_NOT_EXPLORED)
    require_in_view(zoo, content, site)
    if kind not in (None, site.kind):
        raise NotFound
    return site


def journal_of(zoo_id: int) -> QuerySet[JournalEntry]:
    return JournalEntry.objects.filter(zoo_id=zoo_id)


def animal_names(animal_ids: Iterable[int | None]) -> list[str]:
    """Of the living, the dead and the sold alike."""
    animals = Animal.objects.filter(pk__in=[each for each in animal_ids if each])
    return list(animals.order_by("pk").values_list("name", flat=True))


def last_deaths(zoo_id: int, most: int) -> list[Animal]:
    dead = Animal.objects.filter(zoo_id=zoo_id, state=Whereabouts.DEAD)
    return list(dead.order_by("-since", "-pk")[:most])
