from apps.zoo.queries import estate_of
from tests.support.ads import ask_for
from tests.support.api import failure
from tests.support.market import purses


def test_posting_listing_and_cancelling(api, zoo):
    prices = api.get("wanted/prices/rabbit/?coat=black").json()
    assert prices == {"least": 26, "reference": 100, "suggested": 125, "most": 500}
    mate = estate_of(zoo.pk).animals[0].id

    plain = api.do("wanted/", species="duck", price=60)
    fussy = api.do("wanted/", species="rabbit", price=200, coat="black", stars=4, mate=mate)

    assert (plain["coat"], plain["stars"], plain["status"], plain["fee"]) == (None, 1, "open", 3)
    assert (fussy["coat"], fussy["stars"], fussy["for_a_mate"]) == ("black", 4, True)
    assert api.do(f"wanted/{fussy['id']}/cancel/")["status"] == "cancelled"
    listed = api.get("market/my-ads/").json()["results"]
    assert ([ad["id"] for ad in listed], purses(zoo)) == ([plain["id"], fussy["id"]], [540])
    assert failure(api.post("wanted/", {"species": "fox", "price": 400})) == (409, "SPECIES_LOCKED")


def test_finding_and_filling(api, zoo, stranger):
    duck, rabbit = ask_for(stranger, 200, "duck"), ask_for(stranger, 100)
    mine = [animal.id for animal in estate_of(zoo.pk).animals]

    found = api.get("market/ads/").json()["results"]

    assert [(ad["id"], ad["your_animals"]) for ad in found] == [(rabbit.id, mine), (duck.id, [])]
    assert found[0]["poster"] == {"id": stranger.site_id, "name": "stranger's zoo"}
    assert api.get("market/ads/?species=duck").json()["count"] == 1
    assert api.do(f"wanted/{rabbit.id}/fill/", animal=mine[0])["received"] == 95
    assert api.get(f"wanted/{rabbit.id}/").json()["status"] == "filled"
    again = api.post(f"wanted/{rabbit.id}/fill/", {"animal": mine[1]})
    assert (failure(again), purses(zoo)) == ((409, "AD_CLOSED"), [695])
