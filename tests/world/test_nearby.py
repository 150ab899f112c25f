import math

from hypothesis import given
from hypothesis import strategies as st

from apps.world.rules.nearby import counts_within, pairs_within

# Whole kilometres, so that a spot exactly on the rim is exactly on it.
spots = st.lists(st.tuples(*[st.integers(-20, 20)] * 2), max_size=30)


def found(centres, others, radius):
    return [
        (centre, others[spot], km2)
        for pairs in pairs_within(centres, others, radius)
        for centre, spot, km2 in zip(*(column.tolist() for column in pairs), strict=True)
    ]


@given(spots, spots, st.integers(0, 30))
def test_it_finds_what_measuring_every_pair_finds(centres, others, radius):
    expected = [
        (at, spot, round(math.dist(centre, spot) ** 2))
        for at, centre in enumerate(centres)
        for spot in others
        if round(math.dist(centre, spot) ** 2) <= radius**2
    ]
    assert sorted(found(centres, others, radius)) == sorted(expected)


@given(spots, spots)
def test_the_order_of_spots_depends_on_no_other_spot(some, more):
    among_all = [pair for pair in found([(0, 0)], [*more, *some][::-1], 9) if pair[1] not in more]
    assert among_all == [pair for pair in found([(0, 0)], some, 9) if pair[1] not in more]


def test_counts_run_on_past_the_centres_searched_at_once():
    line = [(km, 0) for km in range(1200)]
    assert counts_within(line, line, 2).tolist() == [3, 4, *[5] * 1196, 4, 3]
