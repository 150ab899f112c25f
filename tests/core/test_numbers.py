import pytest

from apps.core.rules.numbers import MAX_AMOUNT, grown_price, round_down, round_up, split_whole


def test_rounding_ignores_float_noise_but_not_real_fractions():
    assert (round_up(0.1 * 3 * 10), round_up(3.001)) == (3, 4)
    assert (round_down(0.29 * 100), round_down(28.999)) == (29, 28)
    assert (split_whole(0.29 * 100), split_whole(2.25)) == ((29, 0), (2, 0.25))


@pytest.mark.parametrize(
    ("first", "factor", "steps", "price"),
    [(200, 1.3, 0, 200), (200, 1.3, 3, 439), (0, 100, 10**4, 0), (1, 100, 10**4, MAX_AMOUNT)],
)
def test_a_growing_price_never_overflows(first, factor, steps, price):
    assert grown_price(first, factor, steps) == price
