"""Choosing where an animal or a building goes: every possible place is marked beforehand."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.figures import facing
from apps.pages.drawing.geometry import diamond, spot, written
from apps.pages.harms import digest_of, sentences
from apps.pages.needs import Needs, grade, needs_of
from apps.pages.parts import cell_title, degrees
from apps.wording.formats import local
from apps.wording.messages import explain
from apps.zoo.rules import construction, facilities
from apps.zoo.rules.content import BuildingKind, Cause, Kind, Species
from apps.zoo.rules.harms import Harm
from apps.zoo.rules.placement import Placement, plan_placement
from apps.zoo.rules.state import AnimalState, BuildingState, Position, Whereabouts


@dataclass(frozen=True)
class Mark:
    """A place, by its back cell. `grade` is "good", "poor", "bad", or "free" for a building."""

    at: Position
    plot: Plot
    grade: str
    mate: bool
    reasons: list[str]
    title: str
    url: str
    ghost: str
    harms: list[Harm]
    # The other cells that choose it: a big animal cannot start from every cell that it can cover.
    also: list[Position] = field(default_factory=list)

    @property
    def bounds(self) -> str:
        return written(*Plot.of_cells(*self.at))

    @property
    def tile(self) -> str:
        return "".join(diamond(Plot.of_cells(*at), 0.07) for at in (self.at, *self.also))

    @property
    def target(self) -> str:
        return "".join(diamond(Plot.of_cells(*at)) for at in (self.at, *self.also))

    @property
    def middle(self) -> str:
        return spot(*Plot.of_cells(*self.at).middle)

    @property
    def floor(self) -> str:
        return diamond(self.plot, 0.02)

    @property
    def stands(self) -> str:
        return spot(*self.plot.middle)


@dataclass(frozen=True)
class PlacingPanel:
    template = "zoo/panels/placing.html"

    name: str
    portrait: art.Portrait
    marks: list[Mark]
    proposed: Mark | None
    refusal: str
    place: Action
    back_url: str
    species: str = ""
    needs: Needs | None = None
    cautions: tuple[str, ...] = ()

    @property
    def suggested(self) -> Mark | None:
        """Where the keyboard starts."""
        return self.proposed or min(
            self.marks,
            key=lambda mark: (mark.grade == "bad", not mark.mate, mark.grade != "good"),
            default=None,
        )


def placing_animal(player: PageContext, animal: AnimalState) -> PlacingPanel:
    to, species = player.selection.to, player.content.get(Species, animal.species)
    plans = {at: player.attempt(plan_placement, animal.id, *at) for at in player.estate.cells}
    possible = {at: plan for at, plan in plans.items() if isinstance(plan, Placement)}
    marks = {at: _mark(player, at, plan) for at, plan in possible.items()}
    covered_from = {cell: at for at, plan in possible.items() for cell in plan.there.footprint}
    for cell, at in covered_from.items():
        if cell not in marks:
            marks[at].also.append(cell)
    proposed = marks.get(to) if to else None
    return PlacingPanel(
        animal.name,
        art.species_portrait(player.content, animal.species),
        list(marks.values()),
        proposed=proposed,
        refusal=_refusal(player, to and player.attempt(plan_placement, animal.id, *to)),
        place=_form(player, reverse("place", args=[animal.id]), proposed, animal=animal.id),
        back_url=player.selection.instead(animal=animal.id),
        species=local(species.name),
        needs=needs_of(player.content, species),
        cautions=tuple(_cautions(player, animal, species)),
    )


def placing_building(player: PageContext, building: BuildingState) -> PlacingPanel:
    to, occupied = player.selection.to, player.estate.occupants()
    portrait = art.building_portrait(player.content, building.kind, building.level)
    marks = {
        at: _building_mark(player, building, at, portrait.href)
        for at in player.estate.cells
        if occupied.get(at, building) is building
    }
    proposed = marks.get(to) if to else None
    return PlacingPanel(
        local(player.content.get(BuildingKind, building.kind).name),
        portrait,
        list(marks.values()),
        proposed=proposed,
        refusal=_refusal(player, to and player.attempt(construction.plan_move, building.id, *to)),
        place=_form(
            player, reverse("move_building", args=[building.id]), proposed, building=building.id
        ),
        back_url=player.selection.instead(building=building.id),
    )


def _form(player: PageContext, url: str, proposed: Mark | None, **subject: int) -> Action:
    """The panel names the dangers of a proposed place, so its button accepts them."""
    x, y = player.selection.to or ("", "")
    shown = digest_of(proposed.harms if proposed else [])
    return player.action(url, x=x, y=y, shown_harms=shown, next=player.selection.instead(**subject))


def _refusal(player: PageContext, outcome: object) -> str:
    return explain(outcome, player.content) if isinstance(outcome, Refusal) else ""


def _mark(player: PageContext, at: Position, plan: Placement) -> Mark:
    there, harms = plan.there, player.foresight.harms_of_placing(plan)
    harmful = plan.harmful or bool(harms)
    return Mark(
        at,
        Plot.of_cells(*at, there.width, there.depth),
        "bad" if harmful else grade(plan.comfort),
        mate=bool(_free_mates(player, plan)) and not harmful,
        reasons=list(_reasons(player, plan, harms)),
        title=cell_title(player.content, player.estate.cells[at]),
        url=player.selection.but(to=at),
        ghost=art.species_portrait(player.content, there.species, direction=facing(there)).href,
        harms=harms,
    )


def _building_mark(player: PageContext, building: BuildingState, at: Position, ghost: str) -> Mark:
    """Moving the ticket office changes which animals visitors see."""
    harms = player.foresight.harms_of(
        lambda copy: construction.Move(copy.building(building.id), *at).apply(copy)
    )
    return Mark(
        at,
        Plot.of_cells(*at),
        "bad" if harms else "free",
        mate=False,
        reasons=list(sentences(player.content, harms)),
        title=cell_title(player.content, player.estate.cells[at]),
        url=player.selection.but(to=at),
        ghost=ghost,
        harms=harms,
    )


def _free_mates(player: PageContext, plan: Placement) -> list[AnimalState]:
    own = player.estate.pair_of(plan.animal)
    return [mate for mate in plan.mates if player.estate.pair_of(mate) in (None, own)]


def _reasons(player: PageContext, plan: Placement, harms: list[Harm]) -> Iterator[str]:
    if not (plan.harmful or harms):
        good = grade(plan.comfort) == "good"
        yield _("A good place.") if good else _("A poor place: safe, but bad for breeding.")
        for mate in _free_mates(player, plan)[:1]:
            yield _("Next to {name}, a mate.").format(name=mate.name)
    words = {
        Cause.BIOME: _("It cannot live on this biome."),
        Cause.TEMPERATURE: _("It cannot live at {temperature}.").format(
            temperature=degrees(plan.comfort.temperature)
        ),
        Cause.PREDATOR: _("A predator next door would kill it."),
        Cause.ALONE: _("It will need another animal nearby."),
    }
    yield from (sentence for cause, sentence in words.items() if cause in plan.dangers)
    yield from (_("It would kill {name}.").format(name=prey.name) for prey in plan.prey)
    said = {(plan.animal.serial, cause) for cause in plan.dangers}
    said |= {(prey.serial, Cause.PREDATOR) for prey in plan.prey}
    yield from sentences(player.content, [h for h in harms if (h.serial, h.cause) not in said])


def _cautions(player: PageContext, animal: AnimalState, species: Species) -> Iterator[str]:
    """Dangers that no choice of cell avoids."""
    estate = player.estate
    if animal.state == Whereabouts.PLACED:
        return
    if len(estate.placed) >= facilities.capacity(estate, player.content, Kind.FOOD):
        yield _("Your food store is full. Upgrade it, or an animal will go hungry.")
    if species.level > estate.zoo.research_level:
        yield _("It needs a research centre of level {level} to stay alive.").format(
            level=species.level
        )
