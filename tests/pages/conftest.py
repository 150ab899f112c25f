import pytest
from django.test import Client


@pytest.fixture
def owner(zoo):
    client = Client()
    client.force_login(zoo.owner)
    return client
