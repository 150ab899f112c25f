"""Moves inside a zoo. They keep it small, so that a long run goes as fast as a short one."""

from collections.abc import Iterator

from apps.soak.client import Request
from apps.soak.moves.turn import Move, Turn

_HERD, _CELLS, _BUILDINGS, _DECORATIONS, _LEVEL = 8, 36, 8, 2, 3

AT_HAND = "NOT listed AND (state = 'placed' OR state IN ('nursery', 'reception') AND ready)"
OWN_ANIMALS = f"SELECT id FROM zoo_animal WHERE zoo_id = %(zoo)s AND {AT_HAND}"
_LIVING = "zoo_animal WHERE zoo_id = %(zoo)s AND state NOT IN ('sold', 'dead', 'released')"
_FREE_CELLS = """SELECT x, y FROM zoo_cell c
    WHERE zoo_id = %(zoo)s AND building_id IS NULL AND animal_id IS NULL
    AND (x, y) NOT IN (SELECT x, y FROM zoo_decoration WHERE zoo_id = %(zoo)s)"""
_BUILDING = "SELECT id FROM zoo_building WHERE zoo_id = %(zoo)s"


def build(turn: Turn) -> Iterator[Request]:
    if turn.count("zoo_building WHERE zoo_id = %(zoo)s") < _BUILDINGS:
        for cell in turn.one_of(_FREE_CELLS):
            yield turn.act("buildings/", kind="gift_shop", x=cell.x, y=cell.y)
    else:
        for shop in turn.one_of(f"{_BUILDING} AND kind = 'gift_shop'"):
            yield turn.act("buildings/{}/demolish/", shop.id)


def upgrade(turn: Turn) -> Iterator[Request]:
    for building in turn.one_of(f"{_BUILDING} AND kind <> 'research' AND level < {_LEVEL}"):
        yield turn.act("buildings/{}/upgrade/", building.id)


def move_building(turn: Turn) -> Iterator[Request]:
    for building, cell in zip(turn.one_of(_BUILDING), turn.one_of(_FREE_CELLS), strict=False):
        yield turn.act("buildings/{}/move/", building.id, x=cell.x, y=cell.y)


def buy_land(turn: Turn) -> Iterator[Request]:
    if turn.count("zoo_cell WHERE zoo_id = %(zoo)s") < _CELLS:
        yield turn.act("cells/buy/")


def decorate(turn: Turn) -> Iterator[Request]:
    standing = turn.rows("SELECT id FROM zoo_decoration WHERE zoo_id = %(zoo)s")
    if len(standing) >= _DECORATIONS:
        yield turn.act("decorations/{}/remove/", turn.rng.choice(standing).id)
    else:
        for cell in turn.one_of(_FREE_CELLS):
            yield turn.act("decorations/", kind="bench", x=cell.x, y=cell.y)


def deal_with_a_lab(turn: Turn) -> Iterator[Request]:
    if turn.count(_LIVING) >= _HERD:
        unsold = "SELECT id FROM zoo_animal WHERE zoo_id = %(zoo)s AND state = 'for_sale'"
        for animal in turn.one_of(f"{OWN_ANIMALS} UNION {unsold} AND NOT listed"):
            yield turn.act("animals/{}/sell/", animal.id)
    elif turn.player.offers:
        lab, offer = turn.rng.choice(turn.player.offers)
        yield turn.act("labs/{}/buy/", lab, offer=offer, by_air=turn.chance(0.3))


def place(turn: Turn) -> Iterator[Request]:
    """Beside one of its species if there is room, so that they breed."""
    beside_a_mate = f"""{_FREE_CELLS} AND EXISTS (
        SELECT FROM zoo_animal mate JOIN zoo_animal mover USING (zoo_id, species)
        WHERE mover.id = %(animal)s AND mate.id <> mover.id AND mate.state = 'placed'
        AND abs(mate.x - c.x) + abs(mate.y - c.y) = 1)"""
    for animal in turn.one_of(f"{OWN_ANIMALS} AND state <> 'placed'") or turn.one_of(OWN_ANIMALS):
        for cell in turn.one_of(beside_a_mate, animal=animal.id) or turn.one_of(_FREE_CELLS):
            yield turn.act("animals/{}/place/", animal.id, x=cell.x, y=cell.y)


def look_after(turn: Turn) -> Iterator[Request]:
    for animal in turn.one_of(f"SELECT id, tested FROM {_LIVING} AND {AT_HAND}"):
        if animal.tested or turn.chance(0.5):
            yield turn.act("animals/{}/name/", animal.id, name=f"Rex {turn.rng.randrange(1000)}")
        else:
            yield turn.act("animals/{}/test/", animal.id)


def pause_a_pair(turn: Turn) -> Iterator[Request]:
    for pair in turn.one_of("SELECT first_id FROM zoo_pair WHERE zoo_id = %(zoo)s"):
        yield turn.act("animals/{}/pause/", pair.first_id, paused=turn.chance(0.2))


MOVES: dict[Move, int] = {
    build: 3,
    upgrade: 2,
    move_building: 1,
    buy_land: 1,
    decorate: 2,
    deal_with_a_lab: 16,
    place: 10,
    look_after: 2,
    pause_a_pair: 1,
}
