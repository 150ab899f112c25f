"""An animal's genes, as far as anyone may know them. `components/genes.html` shows a `Genes`."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.actions.context import PlayerContext
from apps.content.rules.catalogue import Catalogue
from apps.core.tracking import state_from
from apps.genetics.rules import effects
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_POINTS, AVERAGE_STARS, STARS, TOP_POINTS
from apps.genetics.wording import coat_name
from apps.neighbours.breeders import breeder_of
from apps.pages.parts import Meter, degrees, out_of, times
from apps.wording.formats import cached_by_language, percent
from apps.zoo.models import Animal
from apps.zoo.rules.comfort import bearable_range
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState


@dataclass(frozen=True)
class Stars:
    """`components/stars.html` shows it."""

    number: int

    @property
    def lit(self) -> str:
        return "★" * self.number

    @property
    def unlit(self) -> str:
        return "★" * (len(STARS) - self.number)

    @property
    def words(self) -> str:
        return ngettext("{number} star", "{number} stars", self.number).format(number=self.number)


@dataclass(frozen=True)
class Sheet:
    traits: list[Meter]
    inbreeding: str
    alleles: str
    bred_by: str


@dataclass(frozen=True)
class Genes:
    """`carries` names a hidden coat that a test has found."""

    coat: str
    rare: bool
    stars: Stars
    tested: bool = False
    carries: str = ""
    sheet: Sheet | None = None


def looks(content: Catalogue, coat: str, stars: int) -> Genes:
    """For an ancestor, a past sale or anything else that is only a coat and a rating."""
    return Genes(coat_name(content, coat), coat != COMMON, Stars(stars))


def genes_of(content: Catalogue, animal: AnimalState | Animal) -> Genes:
    """For a card or a row. It makes no query."""
    genes, genome = looks(content, animal.coat, animal.stars), _state(animal).known.genome
    if genome is None:
        return genes
    hidden = genome.carried != genome.coat
    return replace(genes, tested=True, carries=coat_name(content, genome.carried) if hidden else "")


def genes_in_full(player: PlayerContext, animal: AnimalState | Animal) -> Genes:
    """It makes one query for an animal that was born in a zoo."""
    content, animal = player.content, _state(animal)
    breeder = breeder_of(player.zoo, content, animal)
    sheet = Sheet(
        _traits(content, animal),
        _inbreeding(content, animal),
        _alleles(content, animal),
        breeder.label if breeder else "",
    )
    return replace(genes_of(content, animal), sheet=sheet)


def own_range(content: Catalogue, animal: AnimalState) -> str:
    species = content.get(Species, animal.species)
    coldest, hottest = bearable_range(species, effects.hardiness(content, animal))
    return _("{least} to {most}").format(least=degrees(coldest), most=degrees(hottest))


@cached_by_language(maxsize=4096)
def share(chance: float) -> str:
    """A percentage that never reads as impossible or as certain unless it is."""
    least = 0.001
    if 0 < chance < least:
        return f"<\N{NO-BREAK SPACE}{percent(least, 1)}"
    if 1 - least < round(chance, 12) < 1:
        return f">\N{NO-BREAK SPACE}{percent(1 - least, 1)}"
    return percent(chance, 1 if round(100 * chance, 1) % 1 else 0)


def _state(animal: AnimalState | Animal) -> AnimalState:
    return state_from(animal, AnimalState) if isinstance(animal, Animal) else animal


def _traits(content: Catalogue, animal: AnimalState) -> list[Meter]:
    stature, fertility, hardiness = animal.traits
    alone = effects.appeal(content, replace(animal, coat=COMMON, stars=AVERAGE_STARS))
    appeal = _("Size {size}, appeal {appeal}.")
    if (in_all := effects.appeal(content, animal)) != alone:
        appeal = _("Size {size}, appeal {appeal}. With its coat and stars, {in_all}.")
    size = effects.size(content, animal)
    appeal = appeal.format(size=times(size), appeal=times(alone), in_all=times(in_all))
    speed = _("Breeding speed {speed}.").format(speed=times(effects.fertility(content, animal)))
    bears = _("It lives at {range}.").format(range=own_range(content, animal))
    return [
        _trait(_("Stature"), stature, appeal),
        _trait(_("Fertility"), fertility, speed),
        _trait(_("Hardiness"), hardiness, bears),
    ]


def _trait(label: str, points: int, effect: str) -> Meter:
    tone = "poor" if points < AVERAGE_POINTS else "good"
    return Meter(label, points / TOP_POINTS, out_of(points, TOP_POINTS), effect, tone)


def _inbreeding(content: Catalogue, animal: AnimalState) -> str:
    if not animal.inbreeding:
        return ""
    said = _("Inbred at {share}: breeding speed {speed}, range of temperature {range}.")
    return said.format(
        share=share(animal.inbreeding),
        speed=times(effects.inbred_fertility(content, animal)),
        range=times(
            effects.hardiness(content, animal)
            / effects.hardiness(content, replace(animal, inbreeding=0))
        ),
    )


def _alleles(content: Catalogue, animal: AnimalState) -> str:
    if (genome := animal.known.genome) is None:
        return _("Not tested: it may carry a coat that it does not show.")
    shown, carried = (coat_name(content, allele) for allele in genome.alleles)
    if genome.coat == genome.carried:
        return _("Tested: both its alleles are “{coat}”, so it hides no coat.").format(coat=shown)
    said = _("Tested: it shows “{coat}” and carries “{carried}”, which half its babies inherit.")
    return said.format(coat=shown, carried=carried)
