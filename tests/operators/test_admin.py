"""What operators can do beyond reading rows."""

import pytest

from apps.cities.models import City
from apps.operators.models import LogbookEntry
from apps.trade.models import Sale, SuspiciousPair
from apps.trade.operations.buying import place_bid
from tests.support.admin_forms import admin_url
from tests.support.game import new_zoo
from tests.support.market import expire_at, put_up


@pytest.fixture
def city(zoo):
    return City.objects.earliest("pk")


def start(client, city, event):
    form = {"action": "start", "_selected_action": city.pk, "event": event}
    return client.post(admin_url(City), form, follow=True)


def events():
    return dict(City.objects.exclude(event="").exclude(event=None).values_list("pk", "event"))


def test_an_operator_starts_an_event_in_the_chosen_city(operator, city):
    assert 'value="national_day"' in operator.get(admin_url(City)).text

    assert "at the next tick." in start(operator, city, "national_day").text

    assert events() == {city.pk: "national_day"}
    assert LogbookEntry.objects.get().params["event"] == "national_day"


def test_no_event_starts_for_a_designer_or_without_a_known_event(operator, designer, city):
    assert start(designer, city, "national_day").status_code == 403
    assert "Choose an event as well." in start(operator, city, "").text
    assert "at the next tick." not in start(operator, city, "eclipse").text

    assert events() == {}


def test_only_operators_see_a_pair_that_trades_far_above_the_reference(operator, designer, zoo):
    url, buyer = admin_url(SuspiciousPair), new_zoo("buyer", "<i>Zoo</i>")
    place_bid(buyer.pk, put_up(zoo, 50, reserve=50).id, 50)
    expire_at(20)
    assert Sale.objects.count() == 1
    assert operator.get(url).context["pairs"] == []

    place_bid(buyer.pk, put_up(zoo, 250, reserve=250).id, 250)
    expire_at(40)

    page = operator.get(url)
    [(pair, zoos)] = page.context["pairs"]
    assert (zoos, pair.coins) == ([zoo, buyer], 300)
    assert "&lt;i&gt;Zoo" in page.text
    assert "<i>Zoo" not in page.text
    assert designer.get(url).status_code == 403
