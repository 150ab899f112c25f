import pytest

from tests.support.sandbox import Sandbox

# Round figures: appeal ×1 to ×9 by the square of welfare, and half of it kept far away.
COUNTING = {
    **{"least_appeal": 1, "most_appeal": 9, "appeal_exponent": 2, "danger_appeal": 0.1},
    **{"least_breeding": 0.5, "most_breeding": 1.5},
    **{"far_appeal": 0.5, "halving_steps": 3, "amenity_step": 0.5, "shop_bonus": 1},
}


@pytest.fixture
def box():
    """One prairie of 6 × 4 cells, in front of the row of buildings. The gate is at (2, 1)."""
    sandbox = Sandbox(habitat_tuning={"default": COUNTING})
    sandbox.building("food", level=5)
    sandbox.building("research", level=7)
    return sandbox
