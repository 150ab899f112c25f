"""What holds for every screen."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.content.queries import live_content
from apps.trade.operations.labs import buy_offer
from apps.trade.queries.labs import shelves_in_view
from apps.world.models import Site
from apps.world.queries import the_world
from apps.zoo.models import Animal
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.game import building, give_animal, new_zoo, place_starters, run_ticks
from tests.support.pages import starters, text_of, version_of


@pytest.fixture
def screens(zoo):
    """Every screen and panel of a busy zoo."""
    actions.grant(zoo.pk, coins=100_000)
    first, second = place_starters(zoo)
    give_animal(zoo, "elephant", at=(5, 3))
    give_animal(zoo, "camel")
    Animal.objects.filter(species="camel").update(first_parent=first.id, second_parent=second.id)
    for x, kind in enumerate(("gift_shop", "biome_workshop", "climate_station"), start=1):
        actions.build(zoo.pk, kind, x, 5)
    run_ticks(2)
    buy_offer(zoo.pk, shelves_in_view(zoo, live_content(), the_world())[0].site_id, "duck")
    estate = estate_of(zoo.pk)
    queries = [
        *("", "heat=1", "land=1", "cell=3_3", "cell=3_2"),
        *(f"animal={each.id}{mode}" for each in estate.animals for mode in ("", "&move=1&to=3_3")),
        *(f"building={each.id}" for each in estate.buildings),
        f"building={estate.buildings[0].id}&move=1&to=3_3",
    ]
    return ["/labs/", "/journal/", "/finance/", *(f"/zoo/?{query}" for query in queries)]


def test_screens_only_read_and_in_few_queries(owner, screens):
    for url in screens:
        with CaptureQueriesContext(connection) as queries:
            assert owner.get(url).status_code == 200
        assert all(query["sql"].startswith("SELECT") for query in queries), url
        assert len(queries) <= 15, url


def test_more_zoos_and_animals_add_no_query(zoo, owner, django_assert_num_queries):
    url = f"/zoo/?building={building(zoo, 'ticket_office').id}"
    with CaptureQueriesContext(connection) as few:
        owner.get(url)
    count = len(few)
    for number in range(3):
        place_starters(new_zoo(f"neighbour{number}"))
        give_animal(zoo, "duck", at=(number + 1, 3))
    run_ticks(1)
    # The first look also reads the ducks' danger, for its toast.
    with django_assert_num_queries(count + 1):
        owner.get(url)
    with django_assert_num_queries(count):
        owner.get(url)


def test_names_stay_text_and_french_leaves_numbers_alone(zoo, owner, screens):
    name = "<i>\"Zoo\" & 'co'{0}</i>"
    Site.objects.update(name=name)
    Animal.objects.update(name=name)
    numeric = r' (?:d|x|y|viewBox|transform|font-size|value|max|data-plot|data-stop)="([^"]*)"'
    for url in screens:
        page = owner.get(url, headers={"Accept-Language": "fr"}).text
        assert '<html lang="fr">' in page
        assert '<i>"' not in page and '"Zoo" &' not in page, url  # noqa: PT018
        assert not [value for value in re.findall(numeric, page) if re.search(r"\d,\d", value)]
        assert not re.search(r"<style|<script(?![^>]* src=)| style=| on[a-z]+=", page), url
    assert name in text_of(owner.get("/zoo/"))


def test_a_selection_that_is_not_mine_or_makes_no_sense_shows_the_overview(owner, stranger):
    for query in (
        f"animal={starters(stranger)[0].id}&move=1",
        f"building={building(stranger, 'food').id}",
        *("animal=x", "animal=²", f"animal={'9' * 5000}", "cell=99_99", "cell=1", "move=1&to=3_3"),
    ):
        assert "What makes the zoo attractive" in text_of(owner.get(f"/zoo/?{query}"))


@pytest.mark.parametrize("url", ["/zoo/", "/labs/", "/journal/", "/finance/"])
def test_a_poll_is_empty_until_something_changes(zoo, owner, url, django_assert_num_queries):
    poll = {"HX-Request": "true", "X-Shown-Version": version_of(owner.get(url))}
    with django_assert_num_queries(3):
        response = owner.get(url, headers=poll)
    assert (response.status_code, response.templates) == (204, [])
    run_ticks(1)
    assert "10:00" in text_of(owner.get(url, headers=poll))


def test_a_poll_after_the_session_ends_leaves_the_page(world, client):
    response = client.get("/labs/", headers={"HX-Request": "true"})
    assert (response["HX-Redirect"], response.text) == ("/login/?next=/labs/", "")
