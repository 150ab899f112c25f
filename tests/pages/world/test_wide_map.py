"""However far a zoo sees, a page does a bounded amount of work."""

import re
from collections import Counter

import pytest

from apps.content.queries import live_content
from apps.game.operations.exploring import enlarge_map
from apps.trade.queries.labs import shelves_in_view
from apps.trade.rules import trucks
from apps.world.queries import the_world
from apps.zoo.operations.actions import grant
from apps.zoo.queries import zoo_with_site
from tests.support.game import place_starters


@pytest.fixture
def labs(zoo):
    """The ids of those in view, nearest first."""
    place_starters(zoo)
    grant(zoo.pk, 10_000, 10_000)
    for _ in range(2):
        enlarge_map(zoo.pk)
    shelves = shelves_in_view(zoo_with_site(zoo.pk), live_content(), the_world())
    assert len(shelves) > 12
    return [shelf.site_id for shelf in shelves]


@pytest.mark.parametrize("url", ["/labs/", "/adviser/"])
def test_no_trip_is_worked_out_twice_nor_to_every_lab(owner, labs, monkeypatch, url):
    trips, work_out = Counter(), trucks.trip

    def counted(estate, content, road, tick):
        trips[road.start] += 1
        return work_out(estate, content, road, tick)

    monkeypatch.setattr(trucks, "trip", counted)
    assert owner.get(url).status_code == 200
    assert set(trips.values()) == {1}
    assert len(trips) < len(labs)


def test_labs_come_six_to_a_page_and_a_link_finds_a_labs_page(owner, labs):
    def shown(query):
        return list(map(int, re.findall(r'id="lab-(\d+)"', owner.get(f"/labs/?{query}").text)))

    assert shown("") == shown("lab=nowhere") == shown(f"lab={labs[8]}&page=1") == labs[:6]
    assert shown("page=2") == shown(f"lab={labs[8]}") == labs[6:12]
