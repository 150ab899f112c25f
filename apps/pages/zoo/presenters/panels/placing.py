"""Choosing where one animal or building goes."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.needs import Needs, own_needs
from apps.pages.parts import occupant_portrait
from apps.pages.zoo.presenters.placing.forecast import Forecaster
from apps.pages.zoo.presenters.placing.hands import MovingBuilding, PlacingAnimal
from apps.pages.zoo.presenters.placing.marks import Marking, marking
from apps.wording.formats import local
from apps.zoo.rules import feeding
from apps.zoo.rules.content import BuildingKind, Species
from apps.zoo.rules.state import AnimalState, Whereabouts


@dataclass(frozen=True)
class PlacingPanel:
    template = "zoo/panels/placing.html"

    name: str
    portrait: art.Portrait
    marking: Marking
    back_url: str
    species: str = ""
    needs: Needs | None = None
    cautions: tuple[str, ...] = ()


def placing_animal(player: PageContext, hand: PlacingAnimal) -> PlacingPanel:
    animal, species = hand.animal, player.content.get(Species, hand.animal.species)
    return PlacingPanel(
        animal.name,
        art.animal_portrait(player.content, animal),
        marking(player, hand, Forecaster(player)),
        back_url=player.selection.instead(animal=animal.id),
        species=local(species.name),
        needs=own_needs(player.content, animal),
        cautions=tuple(cautions_for(player, animal)),
    )


def placing_building(player: PageContext, hand: MovingBuilding) -> PlacingPanel:
    building = hand.building
    return PlacingPanel(
        local(player.content.get(BuildingKind, building.kind).name),
        occupant_portrait(player.content, building),
        marking(player, hand, Forecaster(player)),
        back_url=player.selection.instead(building=building.id),
    )


def cautions_for(player: PageContext, animal: AnimalState) -> Iterator[str]:
    """Dangers that no choice of cell avoids."""
    estate, level = player.estate, player.content.get(Species, animal.species).level
    if animal.state == Whereabouts.PLACED:
        return
    if not feeding.serves_one_more(estate, player.content):
        yield _("Your food store is full. Upgrade it, or an animal will go hungry.")
    if level > estate.zoo.research_level:
        yield _("It needs a research centre of level {level} to stay alive.").format(level=level)
