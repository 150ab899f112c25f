"""Which wanted ads a bot pays heed to."""

from typing import NamedTuple

from apps.bots.rules.content import AdHabits
from apps.core.rules.randomness import seeded
from apps.trade.rules.ads import AdState, is_plain
from apps.trade.rules.prices import References


class AdInView(NamedTuple):
    ad: AdState
    of_a_player: bool

    def ticks_heeded(self, habits: AdHabits, tick: int) -> int:
        """Negative while a bot's ad is left to players."""
        return tick - self.ad.posted_at - (0 if self.of_a_player else habits.patience_ticks)


def is_worth_breeding_for(seen: AdInView, prices: References, secret: str, tick: int) -> bool:
    """The longer it stays open, the more bots think so. Labs give no rare coat or high rating."""
    ad, habits = seen.ad, prices.content.one(AdHabits)
    if not is_plain(ad) or ad.price < prices.of(ad.species) * habits.least_factor:
        return False
    # By species, so that posting it again rolls no new dice.
    reluctance = seeded(secret, "take up", ad.species).random()
    return seen.ticks_heeded(habits, tick) > reluctance * habits.take_up_ticks
