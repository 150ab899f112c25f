"""Taking a name away from every animal. Names travel: with a sale, and in pedigrees."""

import json

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.genetics.rules.pedigree import Ancestor
from apps.world.rules.content import NamePool
from apps.zoo.models import Animal, StudbookEntry
from apps.zoo.operations.store import editing
from apps.zoo.rules.state import GONE, Estate


def zoos_showing(name: str) -> set[int]:
    """On an animal, in a pedigree or in the studbook. Not those set aside, which may not load."""
    animals = Animal.objects.annotate(ancestors=Cast("pedigree", TextField()))
    # SQLite stores JSON with its escapes, and PostgreSQL without.
    escaped, plain = json.dumps(name), json.dumps(name, ensure_ascii=False)
    bearing = Q(name=name) | Q(ancestors__contains=escaped) | Q(ancestors__contains=plain)
    rows = animals.filter(bearing), StudbookEntry.objects.filter(best_name=name)
    return {
        pk
        for each in rows
        for pk in each.filter(zoo__set_aside=False).values_list("zoo", flat=True)
    }


def replace_name(name: str) -> list[int]:
    """Each bearer gets one of the game's own names. Returns the zoos that keep a bearer."""
    zoo_ids = zoos_showing(name)
    with editing(*zoo_ids) as edit:
        # Past sales still show those that are gone.
        for gone in Animal.objects.filter(zoo__in=zoo_ids, name=name, state__in=GONE):
            gone.name = _own_name(edit.content, gone.tag)
            gone.save(update_fields=["name"])
        return [pk for pk, estate in edit.estates.items() if _replace(estate, edit.content, name)]


def _replace(estate: Estate, content: Catalogue, name: str) -> bool:
    bearers = [animal for animal in estate.animals if animal.name == name]
    for animal in bearers:
        animal.name = _own_name(content, animal.tag)
    for animal in estate.animals:
        ancestors = {path: Ancestor(*each) for path, each in animal.pedigree.items()}
        animal.pedigree = {
            path: list(
                each._replace(name=_own_name(content, each.tag)) if each.name == name else each
            )
            for path, each in ancestors.items()
        }
    for kind, entry in estate.studbook.items():
        if entry.best_name == name:
            own = (each.name for each in bearers if (each.species, each.coat) == kind)
            entry.best_name = next(own, _own_name(content, entry.species))
    return bool(bearers)


def _own_name(content: Catalogue, tag: str) -> str:
    """By its tag, so that an animal and its place in every pedigree agree."""
    return content.get(NamePool, "animal").names(seeded(0, "name", tag), 1)[0]
