import pytest

from tests.support.sandbox import Sandbox


@pytest.fixture
def box():
    return Sandbox()
