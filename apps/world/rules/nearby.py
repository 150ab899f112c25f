"""Who is near whom, for a whole world at once, in time that grows with the number of pairs."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

# Bounds the memory that a search takes.
_CENTRES_AT_ONCE = 500


class Pairs(NamedTuple):
    """Three arrays of one length. All the pairs of a centre are together."""

    centres: Indexes
    spots: Indexes
    km2: Floats


def pairs_within(centres: ArrayLike, spots: ArrayLike, radius_km: float) -> Iterator[Pairs]:
    """Each centre in turn, with the spots within the radius. Both are rows of x and y.

    A centre's spots come in an order that no other spot changes, so sums over them are the same
    to the last bit for the whole world and for a part of it.
    """
    centre_xs, centre_ys = np.asarray(centres, dtype=float).reshape(-1, 2).T
    xs, ys = np.asarray(spots, dtype=float).reshape(-1, 2).T
    strip_km = max(radius_km, 1)
    order = np.lexsort((xs, ys, xs // strip_km))
    xs, ys = xs[order], ys[order]
    # NumPy orders complex numbers by their real part first: here, by north-south strip.
    keys = xs // strip_km + 1j * ys
    for first in range(0, len(centre_xs), _CENTRES_AT_ONCE):
        some = slice(first, first + _CENTRES_AT_ONCE)
        middles = (centre_xs[some] // strip_km + 1j * centre_ys[some])[:, None] + (-1, 0, 1)
        starts = keys.searchsorted(middles.ravel() - 1j * radius_km)
        counts = keys.searchsorted(middles.ravel() + 1j * radius_km, side="right") - starts
        found = np.arange(counts.sum()) + np.repeat(starts - (counts.cumsum() - counts), counts)
        owners = first + np.repeat(np.arange(len(middles)), counts.reshape(-1, 3).sum(axis=1))
        km2 = (xs[found] - centre_xs[owners]) ** 2 + (ys[found] - centre_ys[owners]) ** 2
        near = km2 <= radius_km**2
        yield Pairs(owners[near], order[found[near]], km2[near])


def spots_by_centre(
    centres: ArrayLike, spots: ArrayLike, radius_km: float
) -> Iterator[tuple[int, Indexes, Floats]]:
    """Each centre that has some, its spots, and their squared distances."""
    for pairs in pairs_within(centres, spots, radius_km):
        owners, starts = np.unique(pairs.centres, return_index=True)
        near, km2 = (np.split(column, starts)[1:] for column in (pairs.spots, pairs.km2))
        yield from zip(owners.tolist(), near, km2, strict=True)


def counts_within(centres: ArrayLike, spots: ArrayLike, radius_km: float) -> Indexes:
    counts = np.zeros(np.size(centres) // 2, dtype=np.intp)
    for pairs in pairs_within(centres, spots, radius_km):
        np.add.at(counts, pairs.centres, 1)
    return counts
