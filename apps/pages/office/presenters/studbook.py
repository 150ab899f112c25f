"""The studbook: every coat of every species, a level at a time."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.content import COMMON
from apps.genetics.wording import coat_name
from apps.neighbours.breeders import WorldFirst, world_firsts
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import Stars
from apps.pages.office.presenters.coat_sources import Lead, leads_to_coats
from apps.zoo.rules import studbook
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import StudbookState


@dataclass(frozen=True)
class Count:
    had: int
    total: int


@dataclass(frozen=True)
class Plate:
    """One coat. Until the zoo has had it, its portrait is the common one, shown as a silhouette.

    `leads` is None if there is nothing left to look for.
    """

    key: str
    name: str
    rare: bool
    portrait: art.Portrait
    entry: StudbookState | None
    stars: Stars | None
    first: str
    our_first: bool
    unclaimed: bool
    leads: list[Lead] | None


@dataclass(frozen=True)
class Folio:
    species: Species
    count: Count
    plates: list[Plate]


@dataclass(frozen=True)
class StudbookPage:
    species: Count
    rare_coats: Count
    bred: int
    firsts: int
    levels: dict[int, Count]
    level: int
    folios: list[Folio]


def studbook_url(content: Catalogue, species: str) -> str:
    return f"{reverse('studbook')}?level={content.get(Species, species).level}#species-{species}"


def studbook_page(player: PageContext, asked: int | None) -> StudbookPage:
    content, had = player.content, player.estate.studbook
    firsts = world_firsts(player.zoo, content)
    lines = studbook.lines(player.estate, content)
    by_level: dict[int, list[tuple[str, str]]] = defaultdict(list)
    for line in lines:
        by_level[content.get(Species, line[0]).level].append(line)
    level = asked if asked and asked in by_level else min(by_level)

    def count(some: list[tuple[str, str]]) -> Count:
        return Count(sum(line in had for line in some), len(some))

    keys = {key for key, _coat in by_level[level]}
    kept = {key for key, _coat in had}
    shown = [content.get(Species, key) for key in keys]
    shown.sort(key=lambda species: (species.key not in kept, species.price, species.key))
    leads, folios = leads_to_coats(player, shown), []
    for species in shown:
        own = [line for line in by_level[level] if line[0] == species.key]
        plates = [_plate(player, line, firsts.get(line), leads) for line in own]
        folios.append(Folio(species, count(own), plates))
    return StudbookPage(
        Count(len(kept), len({key for key, _coat in lines})),
        count([line for line in lines if line[1] != COMMON]),
        bred=len(studbook.rare_coats_bred(player.estate)),
        firsts=sum(first.breeder.zoo_id == player.zoo.pk for first in firsts.values()),
        levels={each: count(by_level[each]) for each in sorted(by_level)},
        level=level,
        folios=folios,
    )


def _plate(
    player: PageContext,
    line: tuple[str, str],
    first: WorldFirst | None,
    leads: Mapping[tuple[str, str], list[Lead]],
) -> Plate:
    (species, coat), entry = line, player.estate.studbook.get(line)
    rare, ours = coat != COMMON, first is not None and first.breeder.zoo_id == player.zoo.pk
    said = ""
    if ours:
        said = _("You bred it first in the world!")
    elif first:
        said = _("First bred by {zoo}.").format(zoo=first.breeder.label)
    elif rare:
        said = _("Nobody has bred it. Be the first!")
    return Plate(
        f"{species}-{coat}",
        coat_name(player.content, coat),
        rare,
        art.species_portrait(player.content, species, coat=coat if entry else COMMON),
        entry,
        Stars(entry.best_stars) if entry else None,
        said,
        our_first=ours,
        unclaimed=rare and first is None,
        # One that is owned still needs a mate.
        leads=None if entry and (entry.births or not rare) else leads.get(line, []),
    )
