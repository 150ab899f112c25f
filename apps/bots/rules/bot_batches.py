"""Which bots can play at the same time without changing each other's turn."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from apps.world.rules.geometry import Spot


class Trader(NamedTuple):
    zoo_id: int
    spot: Spot
    view_km: float
    # The zoos that lead its lots. One may see much further than it does.
    bidders: Sequence[int]


def groups(traders: Sequence[Trader]) -> list[list[int]]:
    """Groups of zoo ids, in the order given. No two groups see one seller or share a buyer."""
    heads = list(range(len(traders)))

    def head(index: int) -> int:
        while heads[index] != index:
            heads[index] = heads[heads[index]]
            index = heads[index]
        return index

    xs, ys, views = np.array([(*each.spot, each.view_km) for each in traders]).reshape(-1, 3).T
    first_sellers: dict[int, int] = {}
    for index, trader in enumerate(traders):
        km = np.hypot(xs[:index] - trader.spot.x, ys[:index] - trader.spot.y)
        overlapping = np.flatnonzero(km <= views[:index] + trader.view_km).tolist()
        selling_too = [first_sellers.setdefault(bidder, index) for bidder in trader.bidders]
        for other in (*overlapping, *selling_too):
            heads[head(index)] = head(other)
    members = defaultdict(list)
    for index, trader in enumerate(traders):
        members[head(index)].append(trader.zoo_id)
    return list(members.values())


def batches_of_groups(traders: Sequence[Trader], size: int) -> list[list[int]]:
    """Whole groups, put together until a batch has `size` bots."""
    batches: list[list[int]] = []
    for group in groups(traders):
        if not batches or len(batches[-1]) >= size:
            batches.append([])
        batches[-1] += group
    return batches
