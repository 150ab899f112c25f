"""Lots and wanted ads. Rivals go for the same one at the same moment, and so may its owner."""

from collections.abc import Iterator

from apps.soak.client import Request
from apps.soak.moves.turn import ROUGH_PRICE, Move, Turn
from apps.soak.moves.zoo import AT_HAND

_MOST_RIVALS, _SALE_SLOTS, _ADS = 3, 4, 3
_NOW = "(SELECT tick FROM world_world)"


def list_an_animal(turn: Turn) -> Iterator[Request]:
    in_slots = "zoo_animal WHERE zoo_id = %(zoo)s AND state = 'for_sale'"
    if turn.count(in_slots) < _SALE_SLOTS:
        candidates = f"SELECT id FROM zoo_animal WHERE zoo_id = %(zoo)s AND {AT_HAND}"
    else:
        candidates = f"SELECT id FROM {in_slots} AND NOT listed"
    for animal in turn.one_of(candidates):
        yield turn.act(
            "lots/",
            animal=animal.id,
            opening_price=ROUGH_PRICE,
            buy_now=turn.rng.choice([None, 2 * ROUGH_PRICE]),
            reserve=turn.rng.choice([None, ROUGH_PRICE]),
        )


def bid(turn: Turn) -> Iterator[Request]:
    open_lots = f"""SELECT id, seller_id, leader_id, buy_now, ceiling,
        greatest(price, leader_max) AS best FROM trade_lot
        WHERE status = 'open' AND due_at > {_NOW} AND seller_id = ANY(%(neighbours)s)
        AND species = ANY(%(species)s) AND 1.3 * leader_max < ceiling"""
    for lot in turn.one_of(open_lots, species=turn.keys("species", level=1)):
        in_view = [zoo for zoo, each in turn.players.items() if lot.seller_id in each.neighbours]
        for zoo in turn.rng.sample(in_view, min(len(in_view), turn.rng.randint(1, _MOST_RIVALS))):
            if lot.buy_now and turn.chance(0.25):
                yield turn.act_as(zoo, "lots/{}/buy/", lot.id)
            else:
                amount = min(lot.ceiling, round(lot.best * turn.rng.uniform(1.1, 1.5)))
                yield turn.act_as(zoo, "lots/{}/bids/", lot.id, amount=amount)
        if not lot.leader_id and lot.seller_id in turn.players and turn.chance(0.1):
            yield turn.act_as(lot.seller_id, "lots/{}/withdraw/", lot.id)


def answer_a_bid(turn: Turn) -> Iterator[Request]:
    closed = f"""SELECT id, seller_id, leader_id FROM trade_lot
        WHERE status = 'deciding' AND due_at > {_NOW} AND seller_id = ANY(%(players)s)"""
    for lot in turn.one_of(closed, players=list(turn.players)):
        answer = "lots/{}/accept/" if turn.chance(0.7) else "lots/{}/refuse/"
        yield turn.act_as(lot.seller_id, answer, lot.id)
        if lot.leader_id in turn.players and turn.chance(0.3):
            yield turn.act_as(lot.leader_id, "lots/{}/retract/", lot.id)


def take_back(turn: Turn) -> Iterator[Request]:
    unsold = "zoo_id = %(zoo)s AND state = 'for_sale' AND NOT listed"
    for animal in turn.one_of(f"SELECT id FROM zoo_animal WHERE {unsold}"):
        yield turn.act("animals/{}/take-back/", animal.id)


def post_an_ad(turn: Turn) -> Iterator[Request]:
    if turn.count("trade_ad WHERE zoo_id = %(zoo)s AND status = 'open'") < _ADS:
        price = turn.rng.randint(ROUGH_PRICE, 2 * ROUGH_PRICE)
        yield turn.act("wanted/", species=turn.key("species", level=1), price=price)


def fill_an_ad(turn: Turn) -> Iterator[Request]:
    """Sometimes the animal is also sold to a lab at that moment."""
    open_ads = f"""SELECT id, zoo_id, species FROM trade_ad
        WHERE status = 'open' AND ends_at > {_NOW} AND zoo_id = ANY(%(neighbours)s)"""
    wanted = f"""SELECT id, zoo_id FROM zoo_animal WHERE zoo_id = ANY(%(zoos)s)
        AND state IN ('placed', 'nursery', 'reception') AND species = %(species)s AND {AT_HAND}"""
    for ad in turn.one_of(open_ads):
        in_view = [zoo for zoo, each in turn.players.items() if ad.zoo_id in each.neighbours]
        animals = turn.rows(wanted, zoos=in_view, species=ad.species)
        for animal in turn.rng.sample(animals, min(len(animals), turn.rng.randint(1, 2))):
            yield turn.act_as(animal.zoo_id, "wanted/{}/fill/", ad.id, animal=animal.id)
            if turn.chance(0.1):
                yield turn.act_as(animal.zoo_id, "animals/{}/sell/", animal.id)
        if ad.zoo_id in turn.players and turn.chance(0.15):
            yield turn.act_as(ad.zoo_id, "wanted/{}/cancel/", ad.id)


MOVES: dict[Move, int] = {
    list_an_animal: 7,
    bid: 10,
    answer_a_bid: 3,
    take_back: 2,
    post_an_ad: 6,
    fill_an_ad: 5,
}
