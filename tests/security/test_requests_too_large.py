import pytest
from django.test import Client

from apps.accounts.operations import api_token

PARAMETERS = "&".join(f"p{number}=1" for number in range(1100))


@pytest.mark.parametrize("path", ["/api/v1/zoo/", "/api/v1/lots/", "/zoo/", "/login/", "/admin/"])
def test_too_many_query_parameters_are_refused_with_the_limit(zoo, client, path):
    client.force_login(zoo.owner)
    token = {"Authorization": f"Token {api_token(zoo.owner)}"}
    response = client.get(f"{path}?{PARAMETERS}", headers=token)
    assert response.status_code == 400
    assert "at most 1000 parameters" in response.text


def test_a_form_of_too_many_fields_is_a_bad_request(world):
    browser = Client(enforce_csrf_checks=True)
    browser.get("/login/")
    response = browser.post("/login/", PARAMETERS, "application/x-www-form-urlencoded")
    assert response.status_code == 400
