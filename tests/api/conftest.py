import json

import pytest
from django.apps import apps
from django.test import Client

from apps.accounts.operations import api_token


class Caller:
    def __init__(self, user):
        self.client = Client(headers={"Authorization": f"Token {api_token(user)}"})

    def get(self, route, **headers):
        return self.client.get(f"/api/v1/{route}", headers=headers)

    def post(self, route, body=None, **headers):
        """`body` is sent as it is if it is bytes, and otherwise as JSON."""
        data = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body)
        return self.client.post(f"/api/v1/{route}", data, "application/json", headers=headers)

    def read(self, route, **headers):
        response = self.get(route, **headers)
        assert response.status_code == 200, response.text
        return response.json()

    def do(self, route, **body):
        response = self.post(route, body or None)
        assert response.status_code in (200, 204), response.text
        return response.json() if response.content else None


@pytest.fixture
def api(zoo):
    return Caller(zoo.owner)


@pytest.fixture
def strangers_api(stranger):
    return Caller(stranger.owner)


def stored_state():
    game = (model for model in apps.get_models() if model.__module__.startswith("apps."))
    live = (model for model in game if not hasattr(model, "spec"))
    return {model: list(model.objects.order_by("pk").values()) for model in live}


def failure(response):
    body = response.json()
    assert body.keys() == {"code", "message"}
    assert body["message"]
    return response.status_code, body["code"]
