"""Where a zoo could find each coat: in its tested animals, and the labs and zones in view."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.expeditions.queries import areas_in_view
from apps.expeditions.rules.loot import odds_by_species
from apps.genetics.rules import regions
from apps.genetics.rules.content import COMMON
from apps.pages.context import PageContext
from apps.pages.genes import share
from apps.pages.parts import Link
from apps.trade.queries.labs import labs_in_view
from apps.trade.rules.labs import offer_table
from apps.zoo.rules.content import Species


@dataclass(frozen=True)
class Lead(Link):
    icon: str
    note: str


_Found = Iterator[tuple[str, str, Lead]]


def leads_to_coats(
    player: PageContext, species: Sequence[Species]
) -> dict[tuple[str, str], list[Lead]]:
    """By species and coat: at most one animal, one zone and one lab."""
    found: dict[tuple[str, str], dict[str, Lead]] = defaultdict(dict)
    for search in (_carriers, _zones, _labs):
        for key, coat, lead in search(player, species):
            found[key, coat].setdefault(lead.icon, lead)
    return {line: list(leads.values()) for line, leads in found.items()}


def _carriers(player: PageContext, species: Sequence[Species]) -> _Found:
    keys = {each.key for each in species}
    for animal in player.estate.animals:
        if (
            animal.species in keys
            and (genome := animal.known.genome)
            and genome.carried != genome.coat
        ):
            url = reverse("bloodline", args=[animal.id])
            yield (
                animal.species,
                genome.carried,
                Lead(animal.name, url, "paw", _("Your own carrier")),
            )


def _zones(player: PageContext, species: Sequence[Species]) -> _Found:
    """The easiest first. A species that is still locked is found there once it is unlocked."""
    content, level = player.content, max(each.level for each in species)
    for area, _km in areas_in_view(player.zoo, content):
        rescued = odds_by_species(content, area, level)
        for key in (each.key for each in species if each.key in rescued):
            url = reverse("zone", args=[area.site_id])
            yield key, COMMON, Lead(area.name, url, "compass", _("To rescue"))
            for coat in regions.in_the_wild(content, key, area.spot):
                note = _("In {chance} of rescues").format(chance=share(coat.shown + coat.carried))
                yield key, coat.coat, Lead(area.name, url, "compass", note)


def _labs(player: PageContext, species: Sequence[Species]) -> _Found:
    """The nearest first, among those that ever sell the species."""
    content, labs = player.content, labs_in_view(player.zoo, player.content)
    sold = {
        kind: {
            offer.species for offer in offer_table(content, kind) if offer.always or offer.weight
        }
        for kind in {lab.kind for lab in labs}
    }
    for lab in labs:
        name, url = lab.site.name, f"{reverse('labs')}?lab={lab.pk}"
        for key in (each.key for each in species if each.key in sold[lab.kind]):
            yield key, COMMON, Lead(name, url, "truck", _("To buy"))
            for coat in regions.at_a_lab(content, key, lab.site.spot):
                note = _("Carried by {chance} of those sold").format(chance=share(coat.carried))
                yield key, coat.coat, Lead(name, url, "truck", note)
