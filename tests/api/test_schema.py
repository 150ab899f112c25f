import inspect
import io
import re

import jsonschema
from django.core.management import call_command

from apps.api import urls
from apps.cities.operations import dealings
from apps.game.operations import exploring, objectives, restart
from apps.trade.operations import buying, deliveries, labs, selling
from apps.zoo.operations import actions
from tests.api.test_readings import EVERY_READING
from tests.support.game import give_animal, place_starters
from tests.support.market import put_up

MODULES = actions, buying, dealings, deliveries, exploring, labs, objectives, restart, selling
NOT_FOR_PLAYERS = {
    *(actions.carry_out, actions.grant, labs.open_labs),
    *(dealings.credit_visitors, dealings.introduce, dealings.forget_all_but_twins),
    *(deliveries.send_truck, deliveries.fetch_won_lots, deliveries.dispatch_trucks),
    *(deliveries.deliver, selling.withdraw_lots, selling.list_newborns),
}
# Its route first gathers the body into `Terms`.
WRAPPED = {selling.list_animal}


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


def test_readings_match_the_public_schema(api, client, zoo, stranger):
    place_starters(zoo)
    give_animal(zoo, "penguin", at=(6, 2))
    api.do(f"labs/{api.read('labs/')[0]['id']}/buy/", offer="duck")
    lot, sites = put_up(stranger), api.read("world/")["sites"]
    api.do(f"lots/{lot.id}/bids/", amount=50)
    values = {
        "lot_id": lot.id,
        "animal_id": lot.animal_id,
        "site_id": stranger.site_id,
        "building_id": api.read("zoo/")["buildings"][0]["id"],
        "city_id": next(site["id"] for site in sites if site["type"] == "city"),
        "species": "rabbit",
    }
    document = as_json_schema(client.get("/api/v1/schema/?format=json").json())

    for pattern in EVERY_READING:
        route = re.sub(r"<\w+:(\w+)>", r"{\1}", pattern)
        answer = document["paths"][f"/api/v1/{route}"]["get"]["responses"]["200"]
        schema = answer["content"]["application/json"]["schema"]
        body = api.read(route.format(**values))
        jsonschema.validate(body, schema | {"components": document["components"]})


def test_every_operation_of_a_player_has_a_route():
    operations = {
        function
        for module in MODULES
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    }
    routed = {getattr(url.callback.cls, "operation", None) for url in urls.urlpatterns}

    assert operations - routed == NOT_FOR_PLAYERS | WRAPPED
