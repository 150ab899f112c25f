"""What a decoration does where it stands."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal, attempt
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.zoo.presenters.placing.forecast import Forecaster
from apps.pages.zoo.presenters.placing.palette import purpose_of
from apps.pages.zoo.selection import Tool
from apps.wording.formats import local
from apps.wording.messages import explain
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.habitats.content import DecorationKind, Role, needs_of
from apps.zoo.rules.state import DecorationState


@dataclass(frozen=True)
class DecorationPanel:
    """`worth` is what a game day's takings would lose without it. If nothing, `idle` says why."""

    template = "zoo/panels/decoration.html"

    kind: DecorationKind
    portrait: art.Portrait
    purpose: str
    fans: list[str]
    idle: str
    worth: int
    habitat_url: str
    move_url: str
    remove: Action


def decoration_panel(player: PageContext, decoration: DecorationState) -> DecorationPanel:
    content, layout, chosen = player.content, player.layout, player.selection
    kind = content.get(DecorationKind, decoration.kind)
    habitat = layout.habitat_at[decoration.x, decoration.y]
    exhibit = layout.exhibits.get(habitat.id)
    fans = [
        local(content.get(Species, key).name)
        for key in (exhibit.conditions.herds if exhibit else ())
        if kind.key in needs_of(content, key).liked
    ]
    without = player.estate.copy()
    decorating.plan_removal(without, content, decoration.id).apply(without)
    worth = -Forecaster(player).of(without).gain
    return DecorationPanel(
        kind,
        art.portrait(content, kind.sprite),
        purpose_of(kind),
        fans,
        idle=_why_idle(player, decoration, kind, liked=bool(fans)) if worth <= 0 else "",
        worth=worth,
        habitat_url=chosen.instead(habitat=habitat.id),
        move_url=chosen.with_tool(Tool.MOVE, decoration=decoration.id),
        remove=player.action(reverse("remove_decoration", args=[decoration.id])),
    )


def _why_idle(
    player: PageContext, decoration: DecorationState, kind: DecorationKind, liked: bool
) -> str:
    at = decoration.x, decoration.y
    ground = attempt(decorating.require_ground, player.estate, kind, at)
    if isinstance(ground, Refusal):
        return explain(ground, player.content)
    if kind.role == Role.ENRICHMENT:
        if liked:
            return _("The animals here have enough enrichment without it.")
        return _("No animal in this habitat likes it.")
    if kind.role == Role.AMENITY:
        if at in player.layout.walks.idle:
            return _("It is not beside a walkway. Move it to the edge of a habitat.")
        return _("It adds nothing to takings here. Try it on the way to a far habitat.")
    return ""
