"""What a species needs, and whether a zoo has it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.pages.parts import Swatch, degrees, swatch
from apps.trade.rules.matching import GOOD, free_places
from apps.wording.formats import figure, percent
from apps.world.rules.content import Biome
from apps.zoo.rules.comfort import Comfort
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import Estate
from apps.zoo.rules.tuning import CareTuning


@dataclass(frozen=True)
class Needs:
    biomes: list[Swatch]
    range: str
    ideal: str
    rations: str
    size: str


def needs_of(content: Catalogue, species: Species) -> Needs:
    least = content.one(CareTuning).least_survival
    liveable = (habitat for habitat in species.habitats if habitat.survival >= least)
    return Needs(
        biomes=[
            swatch(content.get(Biome, habitat.biome), percent(habitat.breeding))
            for habitat in sorted(liveable, key=lambda habitat: -habitat.breeding)
        ],
        range=_("{least} to {most}").format(
            least=degrees(species.coldest), most=degrees(species.hottest)
        ),
        ideal=degrees(species.ideal_temperature),
        rations=figure(species.rations, 1),
        size=f"{species.width}×{species.depth}",
    )


def grade(comfort: Comfort) -> str:
    if not comfort.safe:
        return "bad"
    return "good" if comfort.fertility >= GOOD else "poor"


def best_free_ground(estate: Estate, content: Catalogue, species: Species) -> str:
    """The grade of the best place that is free for a newcomer of this species."""
    grades = {grade(comfort) for comfort in free_places(estate, content, species)}
    return next((each for each in ("good", "poor") if each in grades), "bad")
