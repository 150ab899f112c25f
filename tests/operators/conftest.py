from io import StringIO

import pytest
from django.core.management import call_command

from apps.accounts.operations import Role
from tests.studio.conftest import staff

DASHBOARD = "/admin/operations/"


@pytest.fixture
def operator(world):
    return staff("olga", Role.OPERATOR)


def run(*arguments):
    call_command(*arguments, stdout=(out := StringIO()))
    return out.getvalue().splitlines()
