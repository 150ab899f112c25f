from django.test import Client

from apps.accounts.operations import api_token, create_account
from apps.world.models import Site, World
from apps.world.rules.geometry import distance_km


def test_a_link_is_read_renewed_and_followed(api, zoo, settings):
    settings.SITE_URL = "https://zoo.example"
    World.objects.update(settled_km2=2000 * 150**2)
    old, new = api.read("invitation-link/"), api.do("invitation-link/renew/")
    headers = {"Authorization": f"Token {api_token(create_account('ada'))}"}

    def found(link):
        body = {"zoo_name": "Ada Park", "friend": link["code"]}
        return Client().post("/api/v1/account/zoo/", body, "application/json", headers=headers)

    assert found(old).status_code == 409
    assert found(new).status_code == 204
    assert distance_km(zoo.site.spot, Site.objects.get(name="Ada Park").spot) <= 500
    assert api.read("invitation-link/") == {
        "url": f"https://zoo.example/sign-up/?friend={new['code']}",
        "code": new["code"],
        "brought": 1,
        "most": 30,
        "full": False,
        "sign_up": "open",
    }
