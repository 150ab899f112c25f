from base64 import b64encode

import pytest
from django.test import Client

from apps.accounts.operations import create_account
from apps.api.views.land import BuyCell
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.api import Caller, failure
from tests.support.game import building
from tests.support.state import stored_rows

SHOP = {"kind": "gift_shop", "x": 1, "y": 2}


@pytest.fixture
def unchanged(api, strangers_api, zoo):
    """On holiday, which any action that went through would end."""
    actions.set_holiday(zoo.pk, True)
    before = stored_rows()
    yield
    assert stored_rows() == before


def test_a_refusal_names_its_cause(api, zoo, unchanged):
    rabbit, research = estate_of(zoo.pk).animals[0].id, building(zoo, "research").id
    lab = api.read("labs/")[0]["id"]

    for route, body, code in [
        (f"animals/{rabbit}/place/", {"x": 1, "y": 1}, "CELL_OCCUPIED"),
        (f"animals/{rabbit}/place/", {"x": -1, "y": 10**15}, "OUTSIDE_ZOO"),
        (f"animals/{rabbit}/pause/", {"paused": True}, "NO_PAIR"),
        (f"animals/{rabbit}/take-back/", None, "NOT_IN_SALE_SLOT"),
        (f"buildings/{research}/upgrade/", None, "NOT_ENOUGH_COINS"),
        (f"buildings/{research}/demolish/", None, "LAST_BUILDING"),
        ("buildings/", SHOP | {"kind": "castle"}, "UNKNOWN_BUILDING"),
        ("cells/biome/", {"x": 1, "y": 2, "biome": "desert"}, "BUILDING_REQUIRED"),
        (f"labs/{lab}/buy/", {"offer": "dragon"}, "OFFER_GONE"),
        ("objectives/first_birth/claim/", None, "OBJECTIVE_NOT_MET"),
        ("zoo/feed/", None, "NOBODY_HUNGRY"),
        ("zoo/shelter/", None, "SHELTER_NOT_NEEDED"),
    ]:
        assert failure(api.post(route, body, **{"Idempotency-Key": "a"})) == (409, code)


def test_a_refusal_is_in_the_callers_language(api):
    def message(language):
        body = {"x": 1, "y": 2, "biome": "desert"}
        return api.post("cells/biome/", body, **{"Accept-Language": language}).json()["message"]

    assert message("en") == "Build a “Biome workshop” first."
    assert "Atelier des milieux" in message("fr")


def test_what_is_someone_elses_is_not_found(strangers_api, zoo, unchanged):
    rabbit, food = estate_of(zoo.pk).animals[0].id, building(zoo, "food").id

    for route, body in [
        (f"animals/{rabbit}/place/", {"x": 3, "y": 2}),
        (f"animals/{rabbit}/pause/", {"paused": True}),
        (f"animals/{rabbit}/take-back/", None),
        (f"animals/{rabbit}/sell/", None),
        (f"buildings/{food}/upgrade/", None),
        (f"buildings/{food}/move/", {"x": 3, "y": 2}),
        (f"buildings/{food}/demolish/", None),
        (f"buildings/{10**30}/upgrade/", None),
        (f"labs/{10**30}/buy/", {"offer": "duck"}),
        (f"labs/{zoo.site_id}/buy/", {"offer": "duck"}),
    ]:
        assert failure(strangers_api.post(route, body)) == (404, "NOT_FOUND")


def test_a_value_of_the_wrong_kind_is_named(api, unchanged):
    for route, body, field, values in [
        ("buildings/", SHOP, "x", [1.5, 1.0, True, "1", None, [1], 10**16, -(10**400)]),
        ("buildings/", SHOP, "kind", [1, None, "", "a\0", "\ud800", "k" * 101, {}]),
        ("zoo/holiday/", {}, "on_holiday", [0, "false", None]),
        ("cells/biome/", {"x": 1, "y": 2, "biome": "desert"}, "reach", [-1]),
    ]:
        for value in values:
            response = api.post(route, body | {field: value})
            assert failure(response) == (400, "INVALID")
            assert response.json()["message"].startswith(f"{field}: ")


def test_missing_and_unknown_fields_are_named(api, unchanged):
    for route, body, message in [
        ("buildings/", {"kind": "food", "x": 1}, "y: This field is required."),
        ("zoo/holiday/", None, "on_holiday: This field is required."),
        ("buildings/", SHOP | {"level": 7}, 'There is no field "level".'),
        ("cells/buy/", {"\ud800": 1}, r'There is no field "\ud800".'),
    ]:
        assert api.post(route, body).json() == {"code": "INVALID", "message": message}


def test_a_body_must_be_one_json_object(api, unchanged):
    for body in [
        *(b"[]", b"null", b"3", b'"x"', b"{", b"\xff", b"[" * 50_000),
        *(b'{"x": NaN}', b'{"x": ' + b"9" * 5000 + b"}", b"{}" + b" " * 70_000),
    ]:
        assert failure(api.post("cells/buy/", body)) == (400, "PARSE_ERROR")
    form = api.client.post("/api/v1/buildings/", SHOP)
    assert failure(form) == (415, "UNSUPPORTED_MEDIA_TYPE")


def test_a_bad_key_or_cursor_is_malformed_input(api, unchanged):
    for key in ("", "k" * 256, "é", "a\0"):
        assert failure(api.post("cells/buy/", **{"Idempotency-Key": key})) == (400, "INVALID")
    for cursor in (b"o=-1", b"p=x", b"p=", b"p=" + b"9" * 30):
        assert failure(api.get(f"ledger/?cursor={b64encode(cursor).decode()}")) == (400, "INVALID")


def test_a_token_is_needed_and_a_session_is_not_one(zoo):
    client = Client()
    client.force_login(zoo.owner, "django.contrib.auth.backends.ModelBackend")

    assert failure(client.get("/api/v1/zoo/")) == (401, "NOT_AUTHENTICATED")
    wrong = client.post("/api/v1/cells/buy/", headers={"Authorization": "Token wrong"})
    assert failure(wrong) == (401, "AUTHENTICATION_FAILED")


def test_other_failures_have_the_same_shape(api):
    assert failure(api.get("unicorns/")) == failure(api.post("zoo")) == (404, "NOT_FOUND")
    assert failure(api.get("cells/buy/")) == (405, "METHOD_NOT_ALLOWED")
    assert failure(Caller(create_account("nobody")).get("zoo/")) == (404, "NO_ZOO")


def test_a_crash_is_logged_and_undone(api, unchanged, monkeypatch, caplog):
    monkeypatch.setattr(BuyCell, "present", lambda *_: 1 / 0)

    assert failure(api.post("cells/buy/")) == (500, "SERVER_ERROR")
    assert "ZeroDivisionError" in caplog.text
