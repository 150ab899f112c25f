"""Arranging: one panel that stays open while the player moves, decorates, landscapes and buys."""

from dataclasses import dataclass, field, replace

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.core.rules.refusals import Refusal
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.parts import (
    Link,
    Swatch,
    degrees,
    occupant_portrait,
    occupant_title,
    out_of,
    swatch,
)
from apps.pages.zoo.presenters.panels.placing import cautions_for
from apps.pages.zoo.presenters.placing import hands, palette
from apps.pages.zoo.presenters.placing.forecast import Forecaster
from apps.pages.zoo.presenters.placing.marks import Marking, marking
from apps.pages.zoo.selection import Tool, choice_of
from apps.wording.messages import explain
from apps.world.rules.content import Biome
from apps.zoo.rules import land
from apps.zoo.rules.content import Kind
from apps.zoo.rules.habitats.arranging import Piece, plan_rearrangement
from apps.zoo.rules.habitats.sites import building_site
from apps.zoo.rules.state import Occupant
from apps.zoo.rules.tuning import LandTuning


@dataclass(frozen=True)
class Option:
    label: str
    url: str
    selected: bool
    icon: str = ""
    swatch: Swatch | None = None


@dataclass(frozen=True)
class Held:
    title: str
    portrait: art.Portrait
    url: str
    cautions: list[str] = field(default_factory=list)
    remove: Action | None = None


@dataclass(frozen=True)
class Brushes:
    """With an `obstacle`, the workshop has to be built first."""

    biomes: list[Option]
    areas: list[Option]
    obstacle: str = ""
    build: Link | None = None


@dataclass(frozen=True)
class ArrangingPanel:
    template = "zoo/panels/arranging.html"

    tool: Tool
    tools: list[Option]
    takings: int
    undo: Action | None
    marking: Marking | None
    put_down_url: str
    held: Held | None
    shelves: list[palette.Shelf]
    decoration: palette.Details | None
    brushes: Brushes | None
    owned: str


def arranging_panel(player: PageContext, tool: Tool, hand: hands.Hand | None) -> ArrangingPanel:
    chosen, forecaster = player.selection, Forecaster(player)
    labels = {
        Tool.MOVE: _("Move"),
        Tool.DECORATE: _("Decorate"),
        Tool.LANDSCAPE: pgettext("verb", "Landscape"),
        Tool.LAND: pgettext("tool", "Buy land"),
    }
    kind = hand.kind if isinstance(hand, hands.Decorating) else None
    return ArrangingPanel(
        tool,
        [Option(labels[each], chosen.with_tool(each), each == tool, each) for each in Tool],
        takings=round(forecaster.takings),
        undo=_undo(player),
        marking=marking(player, hand, forecaster) if hand else None,
        put_down_url=chosen.with_tool(tool) if hand and tool != Tool.LAND else "",
        held=_held(player, hand),
        shelves=palette.palette(player) if tool == Tool.DECORATE else [],
        decoration=palette.details_of(player, kind) if kind else None,
        brushes=_brushes(player, hand) if tool == Tool.LANDSCAPE else None,
        owned=out_of(len(player.estate.cells), player.content.one(LandTuning).most_cells),
    )


def _undo(player: PageContext) -> Action | None:
    """It passes over the moves that were refused, and those whose piece has gone."""
    chosen, moves = player.selection, list(player.selection.moves)
    while moves:
        piece, piece_id, (x, y) = moves.pop()
        if not isinstance(player.attempt(plan_rearrangement, piece, piece_id, x, y), Refusal):
            after = chosen.but(moves=tuple(moves), to=None)
            return player.action(
                reverse("rearrange"), piece=piece, piece_id=piece_id, x=x, y=y, next=after
            )
    return None


def _held(player: PageContext, hand: hands.Hand | None) -> Held | None:
    def held(occupant: Occupant) -> Held:
        return Held(
            occupant_title(player.content, occupant),
            occupant_portrait(player.content, occupant),
            player.selection.instead(**choice_of(occupant)),
        )

    if isinstance(hand, hands.PlacingAnimal):
        cautions = list(cautions_for(player, hand.animal))
        return replace(held(hand.animal), cautions=cautions)
    if not isinstance(hand, hands.Rearranging):
        return None
    remove = None
    if hand.piece == Piece.DECORATION:
        remove = player.action(reverse("remove_decoration", args=[hand.mover.id]))
    return replace(held(hand.mover), remove=remove)


def _brushes(player: PageContext, hand: hands.Hand | None) -> Brushes:
    chosen, workshop = player.selection, player.attempt(land.shaper, Kind.BIOME_WORKSHOP)
    if isinstance(workshop, Refusal):
        cell = building_site(player.estate, player.layout)
        build = Link(_("Build it"), f"{chosen.instead(cell=cell)}#build-{Kind.BIOME_WORKSHOP}")
        return Brushes([], [], explain(workshop, player.content), build if cell else None)
    swatches = (swatch(each, degrees(each.temperature)) for each in player.content.offered(Biome))
    reach = hand.reach if isinstance(hand, hands.Landscaping) else chosen.reach or 0
    return Brushes(
        [
            Option(
                each.label, chosen.but(kind=each.key, to=None), each.key == chosen.kind, "", each
            )
            for each in swatches
        ],
        [
            Option(f"{each + 1}×{each + 1}", chosen.but(reach=each, to=None), each == reach)
            for each in range(workshop.reach + 1)
        ],
    )
