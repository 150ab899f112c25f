"""An animal on offer, for a breeder: its blood, and the babies that it would have here."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import odds
from apps.genetics.rules.traits import AVERAGE_STARS, TOP_POINTS
from apps.neighbours.breeders import Breeder
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import Genes, genes_of, share
from apps.pages.pair_odds import Odds, odds_of
from apps.pages.parts import Fact, out_of
from apps.trade.rules.matching import best_mates_for
from apps.zoo.rules.state import AnimalState

_MATES_WITH_ODDS = 6
_MATES_NAMED = 3


@dataclass(frozen=True)
class Blood:
    """What a card has room for. `market/parts/blood.html` shows it."""

    genes: Genes
    traits: tuple[Fact, ...]
    inbreeding: str
    bred_by: str


@dataclass(frozen=True)
class Prospect:
    """The names of the player's animals that would suit it, and the odds with the best."""

    mates: str
    odds: str


@dataclass(frozen=True)
class Match:
    id: int
    name: str
    portrait: art.Portrait
    genes: Genes
    odds: Odds


def blood_of(content: Catalogue, animal: AnimalState, breeder: Breeder | None) -> Blood:
    labels = _("Stature"), _("Fertility"), _("Hardiness")
    return Blood(
        genes_of(content, animal),
        tuple(
            Fact(label, out_of(points, TOP_POINTS))
            for label, points in zip(labels, animal.traits, strict=True)
        ),
        share(animal.inbreeding) if animal.inbreeding else "",
        breeder.label if breeder else "",
    )


def prospect_of(player: PageContext, animal: AnimalState) -> Prospect | None:
    mates = best_mates_for(player.estate, player.content, animal)
    if not mates:
        return None
    names = ", ".join(mate.name for mate in mates[:_MATES_NAMED])
    if len(mates) > _MATES_NAMED:
        names = _("{names} and {count} more").format(names=names, count=len(mates) - _MATES_NAMED)
    chances = ", ".join(_chances(player.content, animal, mates[0]))
    return Prospect(
        names, _("Babies with {name}: {chances}.").format(name=mates[0].name, chances=chances)
    )


def matches_of(player: PageContext, animal: AnimalState) -> Sequence[Match]:
    """The most promising first."""
    content = player.content
    return [
        Match(
            mate.id,
            mate.name,
            art.animal_portrait(content, mate),
            genes_of(content, mate),
            odds_of(content, animal, mate),
        )
        for mate in best_mates_for(player.estate, content, animal)[:_MATES_WITH_ODDS]
    ]


def _chances(content: Catalogue, animal: AnimalState, mate: AnimalState) -> list[str]:
    """Only what is certain of coats: an untested allele may add to it."""
    found = odds_of(content, animal, mate)
    coated = _("at least {chance} “{coat}”") if found.hidden else _("{chance} “{coat}”")
    said = [coated.format(chance=coat.chance, coat=coat.name) for coat in found.coats if coat.rare]
    stars = odds.star_odds(content, animal.known, mate.known)
    better = share(sum(chance for rating, chance in stars.items() if rating > AVERAGE_STARS))
    exact = animal.tested and mate.tested
    starred = _("{chance} above three stars") if exact else _("about {chance} above three stars")
    said.append(starred.format(chance=better))
    if found.inbred:
        said.append(_("inbred at {share}").format(share=found.inbreeding))
    return said
