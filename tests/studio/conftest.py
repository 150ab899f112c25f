import pytest

from apps.accounts.models import User
from apps.accounts.operations import Role
from tests.support.staff import signed_in, staff


@pytest.fixture
def colleague(world):
    return staff("colleague", Role.DESIGNER)


@pytest.fixture
def starter_designer(starter_world):
    return staff("designer", Role.DESIGNER)


@pytest.fixture
def superuser(world):
    return signed_in(User.objects.create_superuser("root", password="root's password"))
