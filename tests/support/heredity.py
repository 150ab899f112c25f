"""Content in which genes count, and a check of counts against odds."""

from tests.support.content import fixed_content

GENES_COUNT = {
    "stature_appeal": 0.3,
    "stature_size": 0.2,
    "fertility_speed": 0.5,
    "hardiness_range": 0.5,
    "inbred_fertility": 2,
    "inbred_hardiness": 4,
    "two_stars": 13,
    "three_stars": 16,
    "four_stars": 21,
    "five_stars": 26,
}

# Chi-squared passes these once in 1,000 fair trials, by degrees of freedom.
_CRITICAL = {0: 0, 1: 10.83, 2: 13.82, 3: 16.27, 4: 18.47, 5: 20.52}


def with_genes(**tuning):
    """Changes for `fixed_content` or a `Sandbox`."""
    return {"genetics_tuning": {"default": GENES_COUNT | tuning}}


def genetic_content(**tuning):
    return fixed_content(**with_genes(**tuning))


def fits(counts, chances):
    possible = {key: chance for key, chance in chances.items() if chance}
    total = sum(counts.values())
    chi_squared = sum((counts[key] - total * p) ** 2 / (total * p) for key, p in possible.items())
    return counts.keys() <= possible.keys() and chi_squared <= _CRITICAL[len(possible) - 1]
