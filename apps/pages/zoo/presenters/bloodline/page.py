"""An animal's own page: its genes, its mates and its family."""

from dataclasses import dataclass

from django.urls import reverse

from apps.core.rules.refusals import Refusal
from apps.genetics.rules.pedigree import shared_ancestors
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import Genes, genes_in_full
from apps.pages.market.presenters.ads import mate_ad_link
from apps.pages.office.presenters.studbook import studbook_url
from apps.pages.parts import Link
from apps.pages.zoo.presenters.bloodline import suitors
from apps.pages.zoo.presenters.bloodline.family import Family, family_of
from apps.pages.zoo.presenters.bloodline.keeping import GeneTest, Keeping, gene_test, keeping_of
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Whereabouts


@dataclass(frozen=True)
class Match:
    """The pair whose odds are shown in full. `test` is the mate's."""

    mate: suitors.Suitor
    test: GeneTest | None
    shared_ancestors: str


@dataclass(frozen=True)
class BloodlinePage:
    animal: AnimalState
    species: Species
    portrait: art.Portrait
    genes: Genes
    keeping: Keeping
    match: Match | None
    suitors: suitors.Suitors
    family: Family
    zoo_url: str
    studbook_url: str
    auction_url: str
    ask: Link


def bloodline_page(player: PageContext, animal: AnimalState, wanted: int | None) -> BloodlinePage:
    """The odds are with the animal of id `wanted`, or else the partner, or else the best suitor."""
    content, candidates = player.content, suitors.candidates_for(player, animal, wanted)
    found = suitors.suitors_of(player, animal, candidates)
    by_id, partner = (
        {each.animal.id: each for each in candidates},
        suitors.partner_of(player, animal),
    )
    choices = wanted, partner and partner.id, *(each.animal.id for each in found.suited)
    mate = next((by_id[each] for each in choices if each in by_id), None)
    at_hand = not isinstance(player.attempt(lodging.require_at_hand, animal), Refusal)
    may_list = at_hand and animal.state != Whereabouts.FOR_SALE
    return BloodlinePage(
        animal,
        content.get(Species, animal.species),
        art.animal_portrait(content, animal),
        genes_in_full(player, animal),
        keeping_of(player, animal),
        _match(player, animal, mate) if mate else None,
        found,
        family_of(player, animal),
        zoo_url=player.selection.instead(animal=animal.id),
        studbook_url=studbook_url(content, animal.species),
        auction_url=reverse("listing", args=[animal.id]) if may_list else "",
        ask=mate_ad_link(animal),
    )


def _match(player: PageContext, animal: AnimalState, mate: suitors.Candidate) -> Match:
    tree, names = animal.family_tree, {each.tag: each.name for each in player.estate.animals}
    shared = [tree[path] for path, _ in shared_ancestors(tree, mate.animal.family_tree)]
    return Match(
        suitors.suitor(player, animal, mate),
        None if mate.lot else gene_test(player, mate.animal),
        ", ".join({each.tag: names.get(each.tag, each.name) for each in shared}.values()),
    )
