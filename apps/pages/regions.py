"""The rare coats that a lab's or a zone's region holds."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.expeditions.rules.loot import odds_by_species, rescue_level
from apps.expeditions.rules.zones import Area
from apps.genetics.rules import regions
from apps.genetics.wording import coat_name
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import share
from apps.wording.formats import local
from apps.world.rules.geometry import Spot
from apps.zoo.rules.content import Species


@dataclass(frozen=True)
class WildCoat:
    """`components/wildlife.html` shows a list of them."""

    title: str
    portrait: art.Portrait
    shown: str
    carried: str


def lab_carriers(content: Catalogue, species: str, spot: Spot) -> list[str]:
    said = _("{chance} carry “{coat}”")
    return [
        said.format(chance=share(each.carried), coat=coat_name(content, each.coat))
        for each in regions.at_a_lab(content, species, spot)
    ]


def wildlife_of(player: PageContext, area: Area) -> list[WildCoat]:
    """Of the species that the zoo's ranger could rescue there, from the lowest level."""
    content = player.content
    return [
        WildCoat(
            _("{species}: {coat}").format(
                species=local(content.get(Species, species).name),
                coat=coat_name(content, each.coat),
            ),
            art.species_portrait(content, species, coat=each.coat),
            share(each.shown),
            share(each.carried),
        )
        for species in odds_by_species(content, area, rescue_level(player.estate.zoo))
        for each in regions.in_the_wild(content, species, area.spot)
    ]
