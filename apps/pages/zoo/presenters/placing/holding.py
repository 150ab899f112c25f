"""Which hand an address asks for. What it names may have been sold or retired since."""

from apps.core.rules.refusals import Refusal, attempt
from apps.pages.context import PageContext
from apps.pages.zoo.presenters.placing import hands
from apps.pages.zoo.selection import Tool
from apps.world.rules.content import Biome
from apps.zoo.rules import land, lodging
from apps.zoo.rules.content import Kind
from apps.zoo.rules.habitats.arranging import Piece, find
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.state import AnimalState, BuildingState


def hand_of(player: PageContext) -> hands.Hand | None:
    chosen, content = player.selection, player.content
    match chosen.arrange:
        case Tool.DECORATE:
            kind = content.table(DecorationKind).get(chosen.kind)
            return hands.Decorating(player, kind) if kind and not kind.retired else None
        case Tool.LANDSCAPE:
            biome = content.table(Biome).get(chosen.kind)
            workshop = player.attempt(land.shaper, Kind.BIOME_WORKSHOP)
            if biome is None or biome.retired or isinstance(workshop, Refusal):
                return None
            return hands.Landscaping(player, biome, min(chosen.reach or 0, workshop.reach))
        case Tool.LAND:
            return hands.BuyingLand(player) if land.cell_on_sale(player.estate, content) else None
    return _piece_in_hand(player) if chosen.arrange or chosen.move else None


def _piece_in_hand(player: PageContext) -> hands.Hand | None:
    chosen = player.selection
    for piece in Piece:
        held = attempt(find, player.estate, piece, getattr(chosen, piece) or 0)
        if isinstance(held, Refusal):
            continue
        if chosen.arrange and held.footprint:
            return hands.Rearranging(player, held)
        if isinstance(held, BuildingState):
            return hands.MovingBuilding(player, held)
        if isinstance(held, AnimalState):
            away = isinstance(player.attempt(lodging.require_at_hand, held), Refusal)
            return None if away else hands.PlacingAnimal(player, held)
    return None
