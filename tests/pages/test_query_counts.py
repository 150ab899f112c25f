"""What a page asks of the database depends on the player's surroundings, not on the world."""

import pytest
from django.db import connection

from apps.cities.models import City, CityRelations, RunningCampaign
from apps.trade.models import Ad, Delivery, Lot, Route
from apps.trade.operations.buying import place_bid
from apps.zoo.models import Animal, Building, Cell, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.ads import ask_for
from tests.support.clubs import club_of
from tests.support.friends import befriend
from tests.support.game import give_animal, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.map_pages import every_view
from tests.support.market import put_up
from tests.support.missions import offers_for
from tests.support.pages import MOST_FOR_A_POLL, MOST_QUERIES, queries_of, version_of
from tests.support.texts import write


@pytest.fixture
def pages(zoo, stranger):
    """Those of a zoo that has a lot, a bid and a truck under way, and a child of known parents."""
    actions.grant(zoo.pk, coins=100_000)
    first, second = place_starters(zoo)
    child = give_animal(zoo, "camel")
    Animal.objects.filter(pk=child.id).update(first_parent=first.id, second_parent=second.id)
    actions.build(zoo.pk, "gift_shop", 1, 5)
    run_ticks(1)
    own, theirs = put_up(zoo), put_up(stranger)
    place_bid(zoo.pk, theirs.id, 60)
    for each in (zoo, stranger):
        buy_from_lab(each)
        ask_for(each, 60)
    offers_for(zoo)
    estate = estate_of(zoo.pk)
    return [
        *(f"/zoo/?{query}" for query in ("", "heat=1", "land=1", "cell=3_3")),
        *(f"/zoo/?{query}" for query in ("habitat=1&welfare=1", "arrange=decorate&kind=bench")),
        *(f"/zoo/?animal={each.id}" for each in estate.animals),
        f"/zoo/?animal={child.id}&move=1&to=3_3",
        *(f"/zoo/?building={each.id}" for each in estate.buildings),
        *every_view(zoo),
        f"/world/?site={stranger.site_id}",
        *("/market/", "/market/?mate=on&suits=on", "/market/my-lots/", "/market/my-bids/"),
        *("/market/wanted/", "/market/wanted/new/?species=rabbit"),
        *(f"/lots/{lot.id}/" for lot in (own, theirs)),
        *(f"/animals/{child.id}/{page}/" for page in ("auction", "history")),
        *(f"/animals/{each.id}/bloodline/" for each in estate.animals),
        *(f"/zoos/{stranger.site_id}/", "/labs/", "/ranger/", "/studbook/"),
        *("/contracts/", "/programme/"),
    ]


def work_of(sql):
    """Its rows, and on SQLite its steps: a count can read the whole world and return one row."""
    steps = []
    watch = getattr(connection.connection, "set_progress_handler", lambda *_: None)
    watch(lambda: steps.append(1), 1)
    with connection.cursor() as cursor:
        cursor.execute(sql)
        rows = len(cursor.fetchall())
    watch(None, 1)
    return rows, len(steps)


def copies(row, changes):
    values = {f.attname: getattr(row, f.attname) for f in row._meta.concrete_fields}
    values.pop("id", None)
    return type(row).objects.bulk_create(type(row)(**values | each) for each in changes)


def add_distant_zoos(like, count):
    """Each with a city, land, a building, an animal, a lot, a truck, a road and a campaign."""
    numbers, lot = range(count), Lot.objects.get(seller=like)
    spots = [{"x": 5000 + 90 * (n % 40), "y": 90 * (n // 40)} for n in numbers]
    like.site.name_key = None
    sites = copies(like.site, spots)
    towns = copies(like.site, (spot | {"kind": "city"} for spot in spots))
    copies(City.objects.first(), ({"site_id": town.pk} for town in towns))
    zoos = copies(
        Zoo.objects.get(pk=like.pk),
        ({"owner_id": None, "site_id": sites[n].pk, "serial": 1000 + n} for n in numbers),
    )
    theirs = [{"zoo_id": zoo.pk} for zoo in zoos]
    for model in (CityRelations, Building, Route, Ad):
        copies(model.objects.filter(zoo=like).first(), theirs)
    copies(Cell.objects.filter(zoo=like, building=None, animal=None).first(), theirs)
    animals = copies(lot.animal, theirs)
    lot.leader, lot.escrow = None, 0
    copies(lot, ({"seller_id": each.zoo_id, "animal_id": each.pk} for each in animals))
    copies(
        Delivery.objects.get(zoo=like),
        ({"zoo_id": each.zoo_id, "animal_id": each.pk} for each in animals),
    )
    copies(
        RunningCampaign(campaign="posters", until=1000),
        (theirs[n] | {"city_id": towns[n].pk} for n in numbers),
    )
    if connection.vendor == "postgresql":
        # Autovacuum cannot see a test's rows, and plans made for empty tables take minutes.
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")


def test_a_thousand_more_zoos_add_no_query_and_no_row(owner, stranger, pages):
    def cost(url):
        queries = queries_of(owner, url)
        assert all(sql.startswith("SELECT") for sql in queries), url
        assert len(queries) <= MOST_QUERIES, url
        rows, steps = zip(*map(work_of, queries), strict=True)
        return rows, sum(steps)

    before = {url: cost(url) for url in pages}
    add_distant_zoos(stranger, 1000)
    for url, (rows, steps) in before.items():
        assert cost(url) == (rows, pytest.approx(steps, abs=500)), url


@pytest.mark.parametrize("url", ["/zoo/", "/world/", "/market/"])
def test_a_poll_renders_nothing_while_nothing_changes(owner, url, django_assert_max_num_queries):
    poll = {"HX-Request": "true", "X-Shown-Version": version_of(owner.get(url))}
    with django_assert_max_num_queries(MOST_FOR_A_POLL):
        response = owner.get(url, headers=poll)
    assert (response.status_code, response.content, response.templates) == (204, b"", [])


def test_friends_a_club_and_unread_news_add_nothing_to_a_poll(
    zoo, stranger, owner, django_assert_max_num_queries
):
    befriend(zoo, stranger)
    club_of(zoo, stranger)
    write(stranger, zoo)
    for url in (
        *("/zoo/", "/notifications/", "/friends/", "/club/", "/club/market/", "/market/wanted/"),
        *("/messages/", f"/messages/{stranger.site_id}/", f"/zoos/{stranger.site_id}/"),
    ):
        poll = {"HX-Request": "true", "X-Shown-Version": version_of(owner.get(url))}
        with django_assert_max_num_queries(MOST_FOR_A_POLL):
            assert owner.get(url, headers=poll).status_code == 204, url


@pytest.mark.parametrize(("url", "most"), [("/zoo/", 10), ("/world/", 13), ("/market/", 11)])
def test_the_main_pages_make_fewer_still(owner, pages, url, most):
    assert len(queries_of(owner, url)) <= most
