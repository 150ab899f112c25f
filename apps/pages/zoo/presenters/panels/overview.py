"""The zoo as a whole."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.parts import Fact, Link, Meter, habitat_title, out_of, times
from apps.pages.zoo.presenters.welfare import grade_of
from apps.wording.formats import figure, local, percent
from apps.zoo.queries import last_deaths
from apps.zoo.rules import facilities, feeding, founding, scores
from apps.zoo.rules.content import Danger, Kind, Species
from apps.zoo.rules.messages import ZooRefusal
from apps.zoo.rules.tuning import CareTuning

_DEATHS_SHOWN = 12


@dataclass(frozen=True)
class Herd:
    species: Species
    portrait: art.Portrait
    count: int
    url: str


@dataclass(frozen=True)
class HabitatLine:
    """One with no animal has no `score`."""

    title: str
    url: str
    score: str = ""
    grade: str = ""


@dataclass(frozen=True)
class OverviewPanel:
    template = "zoo/panels/overview.html"

    attractiveness: str
    terms: list[Fact]
    reproduction: str
    breeding_facts: list[Fact]
    food: Meter
    herds: list[Herd]
    habitats: list[HabitatLine]
    deaths: list[Link]
    shelter: Action | None
    holiday: Action
    absence_ticks: int


def overview_panel(player: PageContext) -> OverviewPanel:
    estate, content = player.estate, player.content
    terms = scores.attractiveness(estate, content, player.layout)
    shelter = player.attempt(founding.plan_shelter_pair)
    ruined = not isinstance(shelter, Refusal) or shelter.why != ZooRefusal.SHELTER_NOT_NEEDED
    return OverviewPanel(
        attractiveness=figure(terms.score, 1),
        terms=[
            Fact(_("Rarity of the animals"), figure(terms.rarity, 1)),
            Fact(_("Value of the animals"), f"+{figure(terms.value, 1)}"),
            Fact(_("Variety of species"), times(terms.variety)),
            Fact(_("Cells with an animal"), times(terms.filling)),
            Fact(_("Coats, stature and stars"), times(terms.genes)),
            Fact(_("Welfare of the animals"), times(terms.welfare)),
            Fact(_("Walk from the ticket office"), times(terms.walk)),
            Fact(_("Recent births"), times(terms.births)),
            Fact(_("Recent deaths"), times(terms.deaths)),
        ],
        reproduction=out_of(round(estate.zoo.reproduction_score), scores.TOP_SCORE),
        breeding_facts=[
            Fact(_("Feeding rate"), percent(feeding.feeding_rate(estate, content))),
            Fact(_("Recent births"), figure(estate.zoo.recent_births, 1)),
            Fact(_("Births since opening"), figure(estate.zoo.births)),
        ],
        food=_food(player),
        herds=_herds(player),
        habitats=list(_habitats(player)),
        deaths=_deaths(player),
        shelter=player.action(reverse("shelter"), shelter) if ruined else None,
        holiday=player.action(reverse("holiday"), on=1),
        absence_ticks=content.one(CareTuning).absence_ticks,
    )


def _food(player: PageContext) -> Meter:
    mouths = len(player.estate.placed)
    room = facilities.capacity(player.estate, player.content, Kind.FOOD)
    tone = "bad" if mouths > room else "poor" if mouths == room else "good"
    return Meter(_("Animals to feed"), mouths / max(1, room), out_of(mouths, room), tone=tone)


def _herds(player: PageContext) -> list[Herd]:
    herds: dict[str, list[int]] = {}
    for animal in player.estate.placed:
        herds.setdefault(animal.species, []).append(animal.id)
    return [
        Herd(
            player.content.get(Species, key),
            art.species_portrait(player.content, key),
            len(ids),
            player.selection.instead(animal=ids[0]),
        )
        for key, ids in herds.items()
    ]


def _habitats(player: PageContext) -> Iterator[HabitatLine]:
    """Those that have animals or a name. The ones that draw the most visitors come first."""
    content, layout = player.content, player.layout
    for habitat in sorted(layout.habitats, key=layout.draw_of, reverse=True):
        title = habitat_title(content, layout, habitat)
        url = player.selection.instead(habitat=habitat.id)
        if exhibit := layout.exhibits.get(habitat.id):
            score = layout.welfare_in(exhibit)
            yield HabitatLine(title, url, figure(score), grade_of(content, score))
        elif habitat.name:
            yield HabitatLine(title, url)


def _deaths(player: PageContext) -> list[Link]:
    if not player.estate.zoo.recent_deaths:
        return []
    return [
        Link(
            _("{name}: {cause}").format(
                name=animal.name, cause=local(player.content.get(Danger, animal.death_cause).name)
            ),
            reverse("history", args=[animal.pk]),
        )
        for animal in last_deaths(player.zoo.pk, _DEATHS_SHOWN)
    ]
