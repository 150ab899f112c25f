"""A client states the most that it will pay."""

import pytest

from apps.zoo.operations import actions
from tests.support.api import failure
from tests.support.game import give_animal
from tests.support.state import stored_state


def test_a_purchase_over_the_limit_does_nothing_and_one_at_it_is_made(api, zoo):
    before, price = stored_state(), api.read("zoo/")["prices"]["cell"]
    refused = api.post("cells/buy/", **{"Price-Limit": str(price - 1)})

    assert (failure(refused), stored_state()) == ((409, "COSTS_MORE"), before)
    assert f"${price}" in refused.json()["message"]
    assert api.post("cells/buy/", **{"Price-Limit": str(price)}).status_code == 200


def test_a_negative_limit_is_the_least_that_a_sale_must_pay(api, zoo):
    sale = f"animals/{give_animal(zoo, 'rabbit').id}/sell/"
    assert failure(api.post(sale, **{"Price-Limit": "-26"})) == (409, "PAYS_LESS")
    assert api.post(sale, **{"Price-Limit": "-25"}).json() == {"price": 25}


def test_research_points_have_a_limit_of_their_own(api, zoo):
    actions.grant(zoo.pk, research=100_000)
    refused = api.post("world/enlarge/", **{"Research-Limit": "0"})
    assert failure(refused) == (409, "TAKES_MORE_RESEARCH")
    assert api.post("world/enlarge/", **{"Price-Limit": "0"}).status_code == 200


@pytest.mark.parametrize("limit", ["", "ten", "1.5", "9" * 19])
def test_a_limit_that_is_no_whole_number_is_refused(api, limit):
    refused = api.post("cells/buy/", **{"Price-Limit": limit})
    assert failure(refused) == (400, "INVALID")
    assert "Price-Limit" in refused.json()["message"]
