import math

# Far above any honest purse, and exact in a float, a bigint and JavaScript.
MAX_AMOUNT = 10**15
# The most that an id or a seed can be.
MAX_BIGINT = 2**63 - 1
_FLOAT_NOISE = 1e-9


def round_up(value: float) -> int:
    """Ceiling that does not turn 3.0000000000000004 into 4."""
    return math.ceil(value - _FLOAT_NOISE)


def round_down(value: float) -> int:
    return math.floor(value + _FLOAT_NOISE)


def round_figure(value: float) -> int:
    """Towards zero, to its first two digits: an amount as a person would ask for it."""
    whole = int(value)
    unit: int = 10 ** max(0, len(str(abs(whole))) - 2)
    return int(whole / unit) * unit


def split_whole(value: float) -> tuple[int, float]:
    """The whole part, and the fraction to carry over."""
    whole = math.floor(value + _FLOAT_NOISE)
    return whole, value - whole if value > whole else 0.0


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def grown_price(first: int, factor: float, steps: int) -> int:
    """A price multiplied by `factor` at each step."""
    if first and steps * math.log(factor) > math.log(MAX_AMOUNT / first):
        return MAX_AMOUNT
    return round(first * factor**steps) if first else 0
