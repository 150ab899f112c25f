"""A bot's works on its layout, one step at a time, out of pocket money."""

from collections.abc import Iterator

from apps.bots.rules import earthworks, furnishing, herding
from apps.bots.rules.content import LayoutTuning
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.bots.rules.plots import SERVICE_ROW
from apps.zoo.rules.content import Kind
from apps.zoo.rules.habitats.arranging import Piece
from apps.zoo.rules.habitats.content import HabitatTuning
from apps.zoo.rules.state import Position


def works(outlook: Outlook) -> Iterator[Move]:
    """What earns the most comes first, and looks come last."""
    if not outlook.paddocks:
        return
    yield from furnishing.clear_away(outlook)
    yield from furnishing.enrich(outlook)
    for paddock in outlook.paddocks:
        if paddock.species:
            yield from earthworks.shape(outlook, paddock)
            yield from herding.move_in(outlook, paddock)
    yield from _clear_the_plots(outlook)
    yield from _move_shops(outlook)
    for animal in outlook.estate.placed:
        home = outlook.paddock_of(animal.species)
        if home and outlook.paddock_at.get(animal.footprint[0]) is home:
            yield from earthworks.temper(outlook, animal)
    for paddock in outlook.paddocks:
        if not paddock.species:
            yield from earthworks.shape(outlook, paddock)
        yield from furnishing.adorn(outlook, paddock)


def _clear_the_plots(outlook: Outlook) -> Iterator[Move]:
    """Buildings other than shops belong in the service row."""
    side = outlook.content.one(HabitatTuning).most_side
    row = {(x, SERVICE_ROW) for x in range(1, side + 1)}
    for building in outlook.estate.buildings:
        if building.y != SERVICE_ROW and building.kind != Kind.GIFT_SHOP:
            if free := row & outlook.free_cells:
                yield Move(MoveKind.REARRANGE, (Piece.BUILDING, building.id, *min(free)))
            else:
                yield from earthworks.buy(outlook, row)


def _move_shops(outlook: Outlook) -> Iterator[Move]:
    """To the plots' corner with the most appeal around it. There a shop cuts no habitat in two."""
    content = outlook.content
    reach, least_gain = content.one(HabitatTuning).shop_reach, content.one(LayoutTuning).shop_gain

    def share(at: Position) -> float:
        return outlook.layout.share_around(at, reach)

    shops = [each for each in outlook.estate.buildings if each.kind == Kind.GIFT_SHOP]
    corners = [at for each in outlook.paddocks for plot in each.plots for at in plot.corners]
    free = [at for at in corners if at in outlook.free_cells]
    if not (shops and free):
        return
    best = max(free, key=share)
    for shop in sorted(shops, key=lambda each: -each.level):
        at = shop.x, shop.y
        in_the_way = shop.y != SERVICE_ROW and at not in corners
        if in_the_way or share(best) - share(at) > least_gain:
            yield Move(MoveKind.REARRANGE, (Piece.BUILDING, shop.id, *best))
