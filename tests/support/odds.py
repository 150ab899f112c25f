"""Pearson's chi-squared test, at the 0.1 % level."""

from collections import Counter

# By degrees of freedom.
CRITICAL = {1: 10.83, 2: 13.82, 3: 16.27, 5: 20.52, 7: 24.32, 10: 29.59, 11: 31.26, 16: 39.25}


def fits(outcomes, odds):
    """Whether the outcomes could well have been drawn with these odds, which add up to 1."""
    seen = Counter(outcomes)
    assert abs(sum(odds.values()) - 1) < 1e-9
    expected = {outcome: chance * seen.total() for outcome, chance in odds.items()}
    statistic = sum((seen[outcome] - count) ** 2 / count for outcome, count in expected.items())
    return seen.keys() <= odds.keys() and statistic < CRITICAL[len(odds) - 1]
