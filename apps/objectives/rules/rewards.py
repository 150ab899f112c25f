"""What an objective pays: its own sum, or a share of the zoo's takings if that is more."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue, Spec, cached_in_catalogue
from apps.core.rules.numbers import MAX_AMOUNT, round_down
from apps.zoo.rules.state import ZooState

# So that the sum on a button seldom moves while the player reads it.
_SIGNIFICANT_DIGITS = 2


@dataclass(frozen=True, kw_only=True)
class RewardShare(Spec):
    """For the objectives from `from_order`, until a higher row takes over."""

    table = "reward_shares"

    from_order: int
    share: float
    ticks: int


def share_of_takings(zoo: ZooState, content: Catalogue, order: int) -> int:
    """A young zoo's is of what it has taken so far, which keeps the first hour's rewards small."""
    rule = _share_at(content, order)
    if rule is None:
        return 0
    takings = min(zoo.hourly_takings * rule.ticks, zoo.takings_total, MAX_AMOUNT)
    coins = round_down(rule.share * takings)
    step: int = 10 ** max(0, len(str(coins)) - _SIGNIFICANT_DIGITS)
    return -(-coins // step) * step


@cached_in_catalogue(maxsize=1024)
def _share_at(content: Catalogue, order: int) -> RewardShare | None:
    begun = [each for each in content.offered(RewardShare) if each.from_order <= order]
    return max(begun, key=lambda each: each.from_order, default=None)
