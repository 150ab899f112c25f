"""Contracts, releases and donations."""

from collections.abc import Iterator

from apps.soak.client import Request
from apps.soak.moves.turn import Move, Turn
from apps.soak.moves.zoo import OWN_ANIMALS

_BORN_HERE = f"{OWN_ANIMALS} AND source = 'born'"
_OPEN = """SELECT id, species, offers FROM contracts_contract
    WHERE zoo_id = %(zoo)s AND answer = '' AND task IN ('decide', 'supply', 'births', 'research')"""


def answer_a_contract(turn: Turn) -> Iterator[Request]:
    """With every answer at once, but those that bring an animal."""
    for contract in turn.one_of(_OPEN):
        young = turn.one_of(f"{_BORN_HERE} AND species = %(species)s", species=contract.species)
        for offer in contract.offers:
            if not offer["species"]:
                body = {"answer": offer["answer"], "animal": young[0].id if young else None}
                yield turn.act("contracts/{}/answer/", contract.id, **body)


def release(turn: Turn) -> Iterator[Request]:
    for animal in turn.one_of(_BORN_HERE):
        yield turn.act("animals/{}/release/", animal.id)


def donate(turn: Turn) -> Iterator[Request]:
    yield turn.act("prestige/donate/")


MOVES: dict[Move, int] = {answer_a_contract: 2, release: 1, donate: 1}
