import io
import re

import jsonschema
import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from apps.accounts.operations import api_token
from apps.social.operations.clubs.board import write_post
from apps.social.operations.guestbooks import sign_guestbook
from tests.support.ads import ask_for
from tests.support.api import EVERY_READING, as_json_schema
from tests.support.clubs import club_of
from tests.support.friends import befriend
from tests.support.game import give_animal, place_starters
from tests.support.market import put_up
from tests.support.texts import write


def test_the_schema_is_valid_and_has_no_warning():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())


def test_a_body_is_described_field_by_field(client):
    bodies = client.get("/api/v1/schema/?format=json").json()["components"]["schemas"]
    place = bodies["PositionRequest"]
    assert list(place["properties"]) == place["required"] == ["x", "y"]
    assert place["additionalProperties"] is False


def test_readings_match_the_public_schema(api, client, zoo, stranger):
    place_starters(zoo)
    penguin = give_animal(zoo, "penguin", at=(6, 2))
    api.do("decorations/", kind="burrow", x=3, y=3)
    api.do(f"labs/{api.read('labs/')[0]['id']}/buy/", offer="duck")
    lot, sites = put_up(stranger), api.read("world/")["sites"]
    api.do(f"lots/{lot.id}/bids/", amount=50)
    befriend(zoo, stranger)
    club = club_of(zoo, stranger)
    write(stranger, zoo)
    write_post(stranger.pk, "Hello")
    sign_guestbook(zoo.pk, stranger.site_id, "hello", "Lovely")
    values = {
        "ad_id": ask_for(stranger, 60).id,
        "club_id": club.pk,
        "lot_id": lot.id,
        "animal_id": penguin.id,
        "mate_id": give_animal(zoo, "penguin").id,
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


@pytest.mark.browser
def test_the_docs_send_a_request_offline_and_within_the_policy(zoo, page, live_server):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/v1/docs/")
    page.get_by_role("button", name="Authorize").click()
    page.locator(".auth-container input").fill(f"Token {api_token(zoo.owner)}")
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".btn-done").click()
    # The first: of so long a list, Swagger UI draws only the routes near the window.
    page.locator(".opblock-get .opblock-summary-control").first.click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text('"owner"')
    assert [url for url in asked if not url.startswith((live_server.url, "data:"))] == []
