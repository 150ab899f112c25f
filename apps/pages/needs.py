"""What a species needs, and whether a zoo has it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.pages.context import PageContext
from apps.pages.genes import own_range
from apps.pages.parts import Fact, Swatch, degrees, swatch
from apps.trade.rules.matching import GOOD, free_places
from apps.wording.formats import figure, local, percent, short_figure
from apps.world.rules.content import Biome
from apps.zoo.rules import feeding
from apps.zoo.rules.comfort import Comfort
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats import content as habitats
from apps.zoo.rules.habitats.sites import has_room_for
from apps.zoo.rules.state import AnimalState, Estate
from apps.zoo.rules.tuning import CareTuning


@dataclass(frozen=True)
class Needs:
    biomes: list[Swatch]
    range: str
    ideal: str
    rations: str
    size: str
    habitat: list[Fact]


@dataclass(frozen=True)
class FreeGround:
    """What awaits a newcomer. `roomy` if some habitat could take it without being crowded, and
    `fed` if the food store could serve one more."""

    grade: str
    roomy: bool
    fed: bool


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
        habitat=list(habitat_needs(content, species)),
    )


def own_needs(content: Catalogue, animal: AnimalState) -> Needs:
    """Its hardiness moves its species' range of temperature."""
    needs = needs_of(content, content.get(Species, animal.species))
    return replace(needs, range=own_range(content, animal))


def habitat_needs(content: Catalogue, species: Species) -> Iterator[Fact]:
    needs = habitats.needs_of(content, species.key)
    least, most = needs.smallest_group, needs.largest_group
    group = _("{least} to {most}").format(least=least, most=most) if least < most else str(most)
    yield Fact(_("Room for each, in cells"), short_figure(needs.room))
    yield Fact(_("Group"), group)
    likes = [content.get(habitats.DecorationKind, each.decoration) for each in needs.likes]
    friends = [content.get(Species, each.species) for each in needs.companions]
    for label, rows in ((_("Likes"), likes), (_("Companions"), friends)):
        if names := [local(row.name) for row in rows if not row.retired]:
            yield Fact(label, ", ".join(names))


def free_ground(player: PageContext, species: Species, hardiness: float = 1) -> FreeGround:
    estate, content = player.estate, player.content
    return FreeGround(
        best_free_ground(estate, content, species, hardiness),
        has_room_for(estate, content, player.layout, species),
        feeding.serves_one_more(estate, content),
    )


def grade(comfort: Comfort) -> str:
    if not comfort.safe:
        return "bad"
    return "good" if comfort.fertility >= GOOD else "poor"


def best_free_ground(
    estate: Estate, content: Catalogue, species: Species, hardiness: float = 1
) -> str:
    """The grade of the best place that is free for a newcomer of this species."""
    grades = {grade(comfort) for comfort in free_places(estate, content, species, hardiness)}
    return next((each for each in ("good", "poor") if each in grades), "bad")
