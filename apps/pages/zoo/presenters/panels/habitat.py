"""A habitat: who lives there, how well, and what would help most."""

from dataclasses import dataclass
from statistics import fmean

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.parts import Fact, Link, Meter, Swatch, habitat_title, occupant_title, swatch, times
from apps.pages.zoo.presenters import welfare
from apps.pages.zoo.presenters.welfare import Advice
from apps.pages.zoo.selection import Tool
from apps.wording.formats import figure, local, percent
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.layout import Exhibit
from apps.zoo.rules.habitats.regions import LONGEST_NAME, Habitat
from apps.zoo.rules.habitats.tips import best_tip_for


@dataclass(frozen=True)
class Herd:
    """`url` leads to the one that fares worst."""

    name: str
    count: int
    portrait: art.Portrait
    score: str
    grade: str
    url: str


@dataclass(frozen=True)
class HabitatPanel:
    template = "zoo/panels/habitat.html"
    longest_name = LONGEST_NAME

    habitat: Habitat
    title: str
    biome: Swatch
    welfare: Meter | None
    advice: Advice | None
    herds: list[Herd]
    facts: list[Fact]
    decorations: list[Link]
    decorate_url: str
    landscape_url: str
    rename: Action


def habitat_panel(player: PageContext, habitat: Habitat) -> HabitatPanel:
    content, layout, chosen = player.content, player.layout, player.selection
    exhibit = layout.exhibits.get(habitat.id)
    return HabitatPanel(
        habitat,
        habitat_title(content, layout, habitat),
        swatch(content.get(Biome, habitat.biome)),
        welfare=welfare.welfare_meter(content, layout.welfare_in(exhibit)) if exhibit else None,
        advice=_advice(player, exhibit) if exhibit else None,
        herds=_herds(player, exhibit) if exhibit else [],
        facts=_facts(player, habitat, exhibit),
        decorations=[
            Link(occupant_title(content, each), chosen.instead(decoration=each.id))
            for each in player.estate.decorations
            if (each.x, each.y) in habitat.cells
        ],
        decorate_url=chosen.with_tool(Tool.DECORATE),
        landscape_url=chosen.with_tool(Tool.LANDSCAPE, kind=habitat.biome),
        rename=player.action(reverse("name_habitat", args=[habitat.id])),
    )


def _advice(player: PageContext, exhibit: Exhibit) -> Advice | None:
    tip = best_tip_for(player.estate, player.content, player.layout, exhibit)
    if tip is None:
        return None
    herd = welfare.herds_in(exhibit)[tip.params["species"]]
    worst = min(herd, key=lambda animal: player.layout.residents[animal.serial].welfare)
    return welfare.advice_of(player, tip, worst)


def _herds(player: PageContext, exhibit: Exhibit) -> list[Herd]:
    content, herds = player.content, []
    for key, animals in welfare.herds_in(exhibit).items():
        scores = {each.id: player.layout.residents[each.serial].welfare for each in animals}
        mean = fmean(scores.values())
        herds.append(
            Herd(
                local(content.get(Species, key).name),
                len(animals),
                art.species_portrait(content, key),
                figure(mean),
                welfare.grade_of(content, mean),
                player.selection.instead(animal=min(scores, key=scores.__getitem__)),
            )
        )
    return herds


def _facts(player: PageContext, habitat: Habitat, exhibit: Exhibit | None) -> list[Fact]:
    layout = player.layout
    room = Fact(_("Room, in cells"), figure(layout.rooms[habitat.id]))
    steps = Fact(_("Steps from the ticket office"), figure(layout.walks.steps_to(habitat.cells), 1))
    if exhibit is None:
        return [room, steps]
    whole = sum(each.draw for each in layout.residents.values())
    return [
        room,
        Fact(_("Room that its animals want"), figure(exhibit.conditions.room_wanted, 1)),
        steps,
        Fact(
            _("Effect of the walk on appeal"),
            times(exhibit.walk_factor),
            _("Amenities on the way shorten the walk."),
        ),
        Fact(_("Share of the zoo's appeal"), percent(layout.draw_of(habitat) / (whole or 1))),
    ]
