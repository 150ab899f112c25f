import pytest

from apps.accounts.operations import Role
from tests.support.staff import staff


@pytest.fixture
def operator(world):
    return staff("olga", Role.OPERATOR)
