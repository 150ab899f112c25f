import pytest

from tests.support.api import Caller


@pytest.fixture
def api(zoo):
    return Caller(zoo.owner)


@pytest.fixture
def strangers_api(stranger):
    return Caller(stranger.owner)
