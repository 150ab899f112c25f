import pytest
from django.test import Client

from apps.accounts.models import User
from apps.accounts.operations import Role, create_staff


def signed_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def staff(name, role):
    create_staff(name, role)
    return signed_in(User.objects.get(username=name))


@pytest.fixture
def designer(world):
    return staff("designer", Role.DESIGNER)


@pytest.fixture
def colleague(world):
    return staff("colleague", Role.DESIGNER)


@pytest.fixture
def starter_designer(starter_world):
    return staff("designer", Role.DESIGNER)


@pytest.fixture
def operator(world):
    return staff("operator", Role.OPERATOR)


@pytest.fixture
def superuser(world):
    return signed_in(User.objects.create_superuser("root", password="root's password"))
