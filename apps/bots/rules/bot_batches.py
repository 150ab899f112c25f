"""Which bots can play at the same time without changing each other's turn."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from apps.core.rules.batches import independent_batches
from apps.world.rules.geometry import Spot


class Trader(NamedTuple):
    zoo_id: int
    spot: Spot
    view_km: float
    # The zoos that lead its lots. One may see much further than it does.
    bidders: Sequence[int]


def batches_of_traders(traders: Sequence[Trader], size: int) -> list[list[int]]:
    """Zoo ids, in the order given. No two batches see one seller or share a buyer."""
    xs, ys, views = np.array([(*each.spot, each.view_km) for each in traders]).reshape(-1, 3).T
    touching = {}
    for trader in traders:
        km = np.hypot(xs - trader.spot.x, ys - trader.spot.y)
        overlapping = np.flatnonzero(km <= views + trader.view_km).tolist()
        touching[trader.zoo_id] = [*(traders[at].zoo_id for at in overlapping), *trader.bidders]
    return independent_batches(size, touching)
