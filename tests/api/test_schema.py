import inspect
import io

import jsonschema
from django.core.management import call_command

from apps.api import urls
from apps.game.operations import objectives
from apps.trade.operations import labs
from apps.zoo.operations import actions
from tests.api.test_readings import READINGS
from tests.support.game import give_animal, place_starters

NOT_FOR_PLAYERS = {actions.carry_out, actions.grant, labs.open_labs}


def as_json_schema(node):
    """OpenAPI 3.0 says `nullable` where JSON Schema has a null type."""
    if isinstance(node, list):
        return [as_json_schema(each) for each in node]
    if not isinstance(node, dict):
        return node
    plain = {name: as_json_schema(each) for name, each in node.items()}
    return {"anyOf": [plain, {"type": "null"}]} if node.get("nullable") else plain


def test_the_schema_is_valid_and_has_no_warning():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())


def test_readings_match_the_public_schema(api, client, zoo):
    place_starters(zoo)
    give_animal(zoo, "penguin", at=(6, 2))
    api.do(f"labs/{api.read('labs/')[0]['id']}/buy/", offer="duck")
    document = as_json_schema(client.get("/api/v1/schema/?format=json").json())

    for route in READINGS:
        answer = document["paths"][f"/api/v1/{route}"]["get"]["responses"]["200"]
        schema = answer["content"]["application/json"]["schema"]
        jsonschema.validate(api.read(route), schema | {"components": document["components"]})


def test_every_operation_of_a_player_has_a_route():
    operations = {
        function
        for module in (actions, labs, objectives)
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    }
    routed = {getattr(url.callback.cls, "operation", None) for url in urls.urlpatterns}

    assert operations - routed == NOT_FOR_PLAYERS
