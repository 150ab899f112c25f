"""What two animals' babies would be. `components/odds.html` shows an `Odds`."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import odds, pedigree
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_STARS
from apps.genetics.wording import coat_name
from apps.pages.drawing import art
from apps.pages.genes import Stars, share
from apps.zoo.rules.state import AnimalState

# Below this, only a mutation gives the coat: Mendel's least is 1 in 4.
_BY_MUTATION = 0.05
_BOXES = 4


@dataclass(frozen=True)
class CoatChance:
    """`carriers` says which hidden coats these babies would carry, if both parents are tested."""

    key: str
    name: str
    portrait: art.Portrait
    chance: str
    carriers: list[str]

    @property
    def rare(self) -> bool:
        return self.key != COMMON


@dataclass(frozen=True)
class StarChance:
    stars: Stars
    percent: int
    chance: str


@dataclass(frozen=True)
class Odds:
    """`hidden` is the chance of a coat that an untested allele decides, and `doubt` says whose."""

    coats: list[CoatChance]
    hidden: str
    mutation: str
    doubt: str
    stars: list[StarChance]
    inbreeding: str
    inbred: bool
    fine: str

    @property
    def in_brief(self) -> str:
        """For a list of mates."""
        figures = [(coat.name, coat.chance) for coat in self.coats if coat.rare]
        if self.hidden:
            figures.append((_("Unknown coat"), self.hidden))
        figures.append((_("Four stars or more"), self.fine))
        if self.inbred:
            figures.append((_("Inbreeding"), self.inbreeding))
        return " · ".join(f"{label} {figure}" for label, figure in figures)


def odds_of(content: Catalogue, first: AnimalState, second: AnimalState) -> Odds:
    """Of two animals of one species. It makes no query."""
    species, parents = first.species, (first.known, second.known)
    coats, hidden = odds.coat_odds(content, species, *parents)
    likely = {coat: chance for coat, chance in coats.items() if chance >= _BY_MUTATION}
    mutation = sum(chance for coat, chance in coats.items() if coat not in likely)
    if hidden < _BY_MUTATION:
        mutation, hidden = mutation + hidden, 0
    ratings = odds.star_odds(content, *parents)
    inbreeding = pedigree.inbreeding(first.family_tree, second.family_tree)
    return Odds(
        [
            CoatChance(
                coat,
                coat_name(content, coat),
                art.species_portrait(content, species, coat=coat),
                share(chance),
                _carriers(content, first, second, coat),
            )
            for coat, chance in likely.items()
        ],
        share(hidden) if hidden else "",
        share(mutation) if mutation else "",
        _doubt(first, second, hidden),
        [
            StarChance(Stars(stars), round(100 * chance), share(chance))
            for stars, chance in ratings.items()
        ],
        share(inbreeding),
        inbreeding > 0,
        share(sum(chance for stars, chance in ratings.items() if stars > AVERAGE_STARS)),
    )


def _carriers(content: Catalogue, first: AnimalState, second: AnimalState, coat: str) -> list[str]:
    one, other = first.known.genome, second.known.genome
    if one is None or other is None:
        return []
    alleles = odds.allele_odds(content, first.species, one, other)
    # In boxes of the Punnett square, which leaves mutations out.
    boxes = {
        carried: round(_BOXES * chance)
        for (shown, carried), chance in alleles.items()
        if shown == coat
    }
    said = []
    for carried, count in boxes.items():
        if count and carried != coat:
            part = Fraction(count, sum(boxes.values()))
            words = ngettext(
                "{some} in {all} carries “{coat}”", "{some} in {all} carry “{coat}”", part.numerator
            )
            words = _("All carry “{coat}”") if part == 1 else words
            name = coat_name(content, carried)
            said.append(words.format(some=part.numerator, all=part.denominator, coat=name))
    return said


def _doubt(first: AnimalState, second: AnimalState, hidden: float) -> str:
    untested = [parent.name for parent in (first, second) if parent.known.genome is None]
    if not untested:
        return ""
    if len(untested) == 1:
        who = _("{name} is not tested.").format(name=untested[0])
    else:
        who = _("Neither parent is tested.")
    if not hidden:
        return " ".join((who, _("The odds of stars are an estimate.")))
    unknown = _("“Unknown” may be a parent's coat or a hidden one, and stars are an estimate.")
    return f"{who} {unknown}"
