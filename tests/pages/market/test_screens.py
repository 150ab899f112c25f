"""Searching the market, and histories."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.pages.market.views import screens
from apps.trade.models import Lot, PriceDay
from apps.trade.operations.buying import buy_now, place_bid
from apps.world.models import Site
from apps.zoo.models import Animal, Zoo
from tests.support.market import put_up, skip_to
from tests.support.pages import set_ground, starters, text_of


@pytest.fixture
def lots(zoo, stranger):
    Zoo.objects.update(sale_slots=9)
    return {
        "rabbit": put_up(stranger, 40, ticks=240, buy_now=80).id,
        "penguin": put_up(stranger, 2000, "penguin").id,
        "child": put_up(stranger, 30, ticks=1440).id,
        "mine": put_up(zoo).id,
    }


def hide(zoo):
    Site.objects.filter(pk=zoo.site_id).update(x=5000)


def test_filters_and_orders(zoo, stranger, owner, lots, monkeypatch):
    first, second = starters(zoo)
    child = Lot.objects.get(pk=lots["child"]).animal_id
    Animal.objects.filter(pk=child).update(
        first_parent=first.id, second_parent=second.id, baby=True
    )
    set_ground(zoo, zoo.cells.values_list("x", "y"), "prairie", 18)
    names = {str(pk): name for name, pk in lots.items()}

    def found(query):
        ids = re.findall(r'<article id="lot-(\d+)"', owner.get(f"/market/?{query}").text)
        return " ".join(names[pk] for pk in ids)

    for query, expected in {
        "": "penguin rabbit child",
        "sort=cheapest": "child rabbit penguin",
        "sort=dearest": "penguin rabbit child",
        "sort=newest": "child penguin rabbit",
        "sort=nearest": "rabbit penguin child",
        "species=penguin": "penguin",
        "age=baby": "child",
        "most=39": "child",
        "buy_now=on": "rabbit",
        "mate=on": "rabbit",
        "suits=on": "rabbit child",
        f"seller={zoo.site_id}": "",
        f"most={'9' * 30}&sort=x&species=%00&page=x": "penguin rabbit child",
    }.items():
        assert found(query) == expected, query
    assert "Enter a whole number." in text_of(owner.get("/market/?most=x"))
    monkeypatch.setattr(screens, "LOTS_A_PAGE", 2)
    assert found("sort=cheapest&page=2") == "penguin"
    assert 'href="?sort=cheapest&amp;page=2"' in owner.get("/market/?sort=cheapest").text


def test_the_chart_draws_references_and_sales(zoo, owner, lots):
    PriceDay.objects.all().delete()
    buy_now(zoo.pk, lots["rabbit"])
    PriceDay.objects.create(tick=24, factors={"rabbit": 1})
    PriceDay.objects.create(tick=48, factors={"rabbit": 1.2})
    skip_to(96)

    page = owner.get(f"/lots/{lots['child']}/")

    # The top is 80 × 1.2 = 96, so 50 is 47.92 % from it, 60 is 37.5 % and 80 is 16.67 %.
    line, dots = (re.search(f'class="{n}" d="([^"]+)"', page.text)[1] for n in ("line", "dots"))
    numbers = [float(each) for each in re.findall(r"[\d.]+", line + dots)]
    assert numbers == pytest.approx([0, 47.9, 25, 47.9, 50, 37.5, 100, 37.5, 0, 16.7, 0], abs=0.1)
    assert "has gone from $50 to $60. 1 was sold lately, for $80." in text_of(page)


def test_the_fog_hides_a_zoo_from_every_screen(zoo, stranger, owner, lots):
    bought = buy_now(zoo.pk, lots["rabbit"]).animal_id
    history = f"/animals/{bought}/history/"
    owners = "stranger's zoo Bought it from a lab. owner's zoo Bought it for $80."
    assert owners in text_of(owner.get(history))
    assert owner.get(f"/animals/{starters(stranger)[0].id}/history/").status_code == 404

    hide(stranger)

    assert "A distant zoo Bought it from a lab." in text_of(owner.get(history))
    for url in (history, "/market/", "/market/my-bids/", "/zoos/"):
        assert "stranger" not in owner.get(url).text
    page = owner.get(f"/lots/{lots['child']}/")
    assert (page.status_code, "ZONE_NOT_EXPLORED" in page.text) == (409, True)
    assert "stranger" not in page.text


def test_screens_read_in_few_queries_and_keep_names_as_text(zoo, stranger, owner, lots):
    bought = buy_now(zoo.pk, lots["rabbit"]).animal_id
    place_bid(zoo.pk, lots["child"], 60)
    name = "<i>\"Zoo\" & 'co'{0}</i>"
    Site.objects.update(name=name)
    Animal.objects.update(name=name)
    for url in (
        *("/market/", "/market/?mate=on&suits=on", "/market/my-lots/", "/market/my-bids/"),
        *(f"/lots/{pk}/" for pk in lots.values()),
        *(f"/animals/{bought}/history/", f"/animals/{starters(zoo)[0].id}/auction/"),
    ):
        with CaptureQueriesContext(connection) as queries:
            page = owner.get(url, headers={"Accept-Language": "fr"})
        assert page.status_code == 200, url
        assert all(query["sql"].startswith("SELECT") for query in queries), url
        assert len(queries) <= 15, url
        assert '<i>"' not in page.text, url
        assert not re.search(r' (d|viewBox|transform|value|min|max)="[^"]*\d,\d| style=', page.text)


@pytest.mark.parametrize("url", ["/market/my-lots/", "/market/my-bids/"])
def test_the_top_bar_marks_the_market_on_its_other_screens(owner, url):
    assert '<a href="/market/" aria-current="true">' in owner.get(url).text
    assert '<a href="/market/" aria-current' not in owner.get("/journal/").text
