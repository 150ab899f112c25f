"""Calling the API as a client does."""

import json

from django.test import Client

from apps.accounts.operations import api_token
from apps.api import urls
from apps.api.endpoints import Reading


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


def failure(response):
    body = response.json()
    assert body.keys() == {"code", "message"}
    assert body["message"]
    return response.status_code, body["code"]


EVERY_READING = [
    str(url.pattern) for url in urls.urlpatterns if issubclass(url.callback.view_class, Reading)
]
READINGS = [route for route in EVERY_READING if "<" not in route]


def as_json_schema(node):
    """OpenAPI 3.0 says `nullable` where JSON Schema has a null type."""
    if isinstance(node, list):
        return [as_json_schema(each) for each in node]
    if not isinstance(node, dict):
        return node
    plain = {name: as_json_schema(each) for name, each in node.items()}
    return {"anyOf": [plain, {"type": "null"}]} if node.get("nullable") else plain
