"""A zoo before and after an upgrade."""

from dataclasses import dataclass

from apps.adviser.rules.forecast import Forecast, Surroundings, forecast
from apps.adviser.rules.trials import Trial
from apps.content.rules.catalogue import Catalogue
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules.state import Estate


@dataclass(frozen=True)
class Comparison:
    price: int
    before: Forecast
    after: Forecast

    @property
    def payback_ticks(self) -> float | None:
        """Out of profit alone. None if that does not rise."""
        gain = self.after.profit - self.before.profit
        return self.price / gain * TICKS_A_DAY if gain > 0 else None


def weigh_upgrade(
    estate: Estate, content: Catalogue, surroundings: Surroundings, building_id: int
) -> Comparison:
    """Whether or not the zoo can pay for it."""
    trial = Trial(estate, content)
    before = forecast(trial.outcome(), content, surroundings)
    trial.upgrade(building_id)
    return Comparison(
        trial.steps[0].price, before, forecast(trial.outcome(), content, surroundings)
    )
