"""Expeditions, vendors and items."""

from collections.abc import Iterator

from apps.soak.client import Request
from apps.soak.moves.turn import Move, Turn

_BAG = 4
_ITEMS = "SELECT id, place FROM equipment_item WHERE zoo_id = %(zoo)s"
_SUPPLIES = "SELECT consumable FROM equipment_supply WHERE zoo_id = %(zoo)s AND count > 0"
_STOCK = """SELECT item_id, consumable FROM shops_stockline
    JOIN shops_stock ON shops_stock.id = stock_id WHERE zoo_id = %(zoo)s AND renews_at > now()"""


def go_on_an_expedition(turn: Turn) -> Iterator[Request]:
    match _stage(turn):
        case "fighting" if turn.chance(0.1):
            for supply in turn.one_of(_SUPPLIES):
                yield turn.act("expedition/order/", act="item", key=supply.consumable)
        case "fighting" if turn.chance(0.1):
            yield turn.act("expedition/order/", act="attack")
        case "fighting":
            yield turn.act("expedition/auto-resolve/")
        case "breather":
            yield turn.act("expedition/press-on/" if turn.chance(0.9) else "expedition/go-home/")
        case _:
            yield turn.act("zones/{}/set-out/", turn.player.zone)


def shop(turn: Turn) -> Iterator[Request]:
    if _stage(turn) == "fighting":
        yield from go_on_an_expedition(turn)
        return
    zone, bag = turn.player.zone, turn.rows(f"{_ITEMS} AND place = 'bag'")
    if turn.rng.randrange(_BAG) < len(bag):
        yield turn.act("zones/{}/shop/sell-item/", zone, item=turn.rng.choice(bag).id)
    elif turn.chance(0.3) and (supplies := turn.one_of(_SUPPLIES)):
        yield turn.act("zones/{}/shop/sell-supplies/", zone, consumable=supplies[0][0], count=1)
    elif not (lines := turn.one_of(_STOCK)):
        yield turn.act("zones/{}/shop/", zone)
    elif item := lines[0].item_id:
        yield turn.act("zones/{}/shop/buy-item/", zone, item=item)
    else:
        yield turn.act("zones/{}/shop/buy-supplies/", zone, consumable=lines[0].consumable, count=1)


def dress(turn: Turn) -> Iterator[Request]:
    for item in turn.one_of(f"{_ITEMS} AND place IN ('bag', 'worn')"):
        yield turn.act("items/{}/equip/" if item.place == "bag" else "items/{}/unequip/", item.id)


def _stage(turn: Turn) -> str | None:
    found = turn.rows("SELECT stage FROM expeditions_expedition WHERE zoo_id = %(zoo)s")
    return found[0].stage if found else None


MOVES: dict[Move, int] = {go_on_an_expedition: 8, shop: 12, dress: 3}
