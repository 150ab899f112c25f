"""The exact odds of the generator, for designers."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Armour, EquipmentTuning, Weapon
from apps.equipment.rules.items import affixes_for


@dataclass(frozen=True)
class AffixOdds:
    """The chance that one instance has that many affixes, that affix, or those two."""

    counts: dict[int, float]
    singles: dict[str, float]
    pairs: dict[tuple[str, str], float]


def affix_odds(content: Catalogue, base: Weapon | Armour) -> AffixOdds:
    weights = {affix.key: affix.weight for affix in affixes_for(content, base)}
    total, most = sum(weights.values()), content.one(EquipmentTuning).most_affixes
    odds = AffixOdds({}, dict.fromkeys(weights, 0), {})
    hands: dict[frozenset[str], float] = {frozenset(): 1}
    for count in range(most + 1):
        if 0 < count <= len(weights):
            hands = _draw_one_more(hands, weights, total)
        for hand, chance in hands.items():
            share = chance / (most + 1)
            odds.counts[len(hand)] = odds.counts.get(len(hand), 0) + share
            for key in hand:
                odds.singles[key] += share
            for pair in combinations(sorted(hand), 2):
                odds.pairs[pair] = odds.pairs.get(pair, 0) + share
    return odds


def _draw_one_more(
    hands: dict[frozenset[str], float], weights: dict[str, int], total: int
) -> dict[frozenset[str], float]:
    larger: dict[frozenset[str], float] = defaultdict(float)
    for hand, chance in hands.items():
        left = total - sum(weights[key] for key in hand)
        for key in sorted(weights.keys() - hand):
            larger[hand | {key}] += chance * weights[key] / left
    return larger
