"""The audit's part on coats, genes, pedigrees and studbooks."""

import re
from collections.abc import Container, Iterator
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q

from apps.content.queries import live_content
from apps.genetics.rules.content import COMMON, Coat
from apps.zoo.models import Animal, FirstBirth, StudbookEntry
from apps.zoo.queries import LIVING
from apps.zoo.rules.state import Source

_TAG, _GENES, _PATH = "^[0-9a-f]{12}$", "^[012]{18}$", re.compile("[ab]{1,3}")


def breaches_of_genes() -> Iterator[str]:
    coats = [COMMON, *live_content().table(Coat)]
    living = Animal.objects.filter(state__in=LIVING)
    entry = StudbookEntry.objects.filter(
        zoo=OuterRef("zoo"),
        species=OuterRef("species"),
        coat=OuterRef("coat"),
        best_stars__gte=OuterRef("stars"),
    )
    faults = {
        "has an unknown coat": ~Q(coat__in=coats) | ~Q(carried__in=coats),
        "hides the common coat": Q(carried=COMMON) & ~Q(coat=COMMON),
        "has malformed genes": ~Q(genes__regex=_GENES),
        "has a malformed tag": ~Q(tag__regex=_TAG),
        "has stars or inbreeding out of range": ~Q(stars__range=(1, 5), inbreeding__range=(0, 1)),
        "is missing from its studbook": ~Q(Exists(entry)),
    }
    for fault, condition in faults.items():
        for pk, zoo in living.filter(condition).values_list("pk", "zoo"):
            yield f"Animal {pk} of zoo {zoo} {fault}."
    # An import copies, so a zoo may have bought the twin of one of its own.
    by_tag = living.exclude(source=Source.ZOO).order_by().values_list("zoo", "tag")
    for zoo, tag, count in by_tag.annotate(count=Count("pk")).filter(count__gt=1):
        yield f"Zoo {zoo} has {count} animals with the tag {tag!r}."
    for pk, zoo, pedigree in living.values_list("pk", "zoo", "pedigree").iterator():
        if not _is_sound(pedigree, coats):
            yield f"Animal {pk} of zoo {zoo} has a malformed pedigree."
    for table in StudbookEntry, FirstBirth:
        for zoo, coat in table.objects.exclude(coat__in=coats).values_list("zoo", "coat"):
            yield f"Zoo {zoo} has a record of the unknown coat {coat!r}."


def _is_sound(pedigree: Any, coats: Container[str]) -> bool:
    return isinstance(pedigree, dict) and all(
        _PATH.fullmatch(path) and path[:-1] in ("", *pedigree) and _is_an_ancestor(each, coats)
        for path, each in pedigree.items()
    )


def _is_an_ancestor(stored: Any, coats: Container[str]) -> bool:
    match stored:
        case [str(), str(), str(coat), int(), int() | float()]:
            return coat in coats
    return False
