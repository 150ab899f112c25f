import pytest

from tests.support.busy_world import busy_world


@pytest.fixture
def players(db):
    return busy_world()
