import math
import re
from itertools import combinations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.content.queries import live_content
from apps.game.operations.exploring import enlarge_map
from apps.game.operations.setup import set_up
from apps.pages.world.presenters.label_layout import thin, touch
from apps.pages.world.presenters.viewport import Viewport, facing, spread
from apps.sprites.rules.drawing import Frame
from apps.world.models import Site
from apps.world.rules.content import WorldTuning
from apps.world.rules.geometry import Spot
from apps.world.rules.view import view_km
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from tests.support.cities import skip_to
from tests.support.content import fixed_content, fixed_tables
from tests.support.game import new_zoo, place_starters
from tests.support.labs import buy_from_lab
from tests.support.map_pages import client_of, codes, drawn, every_view, within
from tests.support.market import put_up
from tests.support.pages import text_of


def test_the_viewport_is_isometric():
    viewport = Viewport(Spot(100, 100), 500)
    assert viewport.point(Spot(100, 100)) == (0, 0)
    east, south = viewport.point(Spot(600, 100)), viewport.point(Spot(100, 600))
    assert east == pytest.approx((346.5, 229.8), abs=0.1)
    assert south == pytest.approx((-346.5, 229.8), abs=0.1)
    assert [facing((0, 0), east), facing((0, 0), south), facing(east, (0, 0))] == [0, 1, 2]


def test_sites_on_one_spot_part_and_home_stays_put():
    home, twin, far = spread([(0, 0), (0, 0), (300, 0)], gap=50)
    assert (home, far) == ((0, 0), (300, 0))
    assert twin == pytest.approx((50, 0), abs=0.5)


def test_a_label_shrinks_before_it_goes():
    first, large, small = Frame(0, 0, 10, 10), Frame(5, 0, 20, 10), Frame(12, 0, 5, 5)
    wishes = [[("a", first)], [("B", large), ("b", small)], [("C", large)]]
    assert thin(wishes, margin=1) == [("a", first), ("b", small)]


def test_labels_never_overlap(zoo, owner):
    actions.grant(zoo.pk, research=10_000)
    for _ in range(3):
        enlarge_map(zoo.pk)
    for number in range(3):
        put_up(new_zoo(f"neighbour{number}", f"{number} {'W' * 25}"))
    for zoom in (0, 1, 3):
        for labels in owner.get(f"/world/?zoom={zoom}").context["picture"].labels.values():
            assert labels[0].writing.name == zoo.site.name
            assert len(labels) > 5
            assert not [pair for pair in combinations(labels, 2) if touch(pair[0].box, pair[1].box)]


def test_the_first_view_outlines_24_cells_of_three_grounds(owner):
    grounds = re.findall(r'class="terrain-cell (\w+)"', owner.get("/world/").text)
    assert (len(grounds), set(grounds)) == (24, {"lowland", "water", "highland"})


def test_the_map_only_reads_and_more_zoos_add_no_query(zoo, owner):
    def counts():
        for url in urls:
            with CaptureQueriesContext(connection) as queries:
                assert owner.get(url).status_code == 200
            assert all(query["sql"].startswith("SELECT") for query in queries), url
            yield len(queries)

    urls = every_view(zoo)
    before = list(counts())
    for number in range(3):
        neighbour = new_zoo(f"neighbour{number}")
        place_starters(neighbour)
        put_up(neighbour)
        buy_from_lab(neighbour)
    assert list(counts()) == before


def test_names_stay_text_and_french_leaves_numbers_alone(zoo, owner, stranger):
    name = '<i>"Z" & {0}</i>'
    buy_from_lab(zoo)
    put_up(stranger)
    Site.objects.update(name=name)
    numeric = (
        r' (?:d|[cr]?[xy]|viewBox|transform|width|height|textLength|stroke-width|max)="([^"]*)"'
    )
    for url in [
        *every_view(zoo),
        f"/world/?site={stranger.site_id}",
        f"/world/?tab=sites&name={name}",
    ]:
        page = owner.get(url, headers={"Accept-Language": "fr"}).text
        assert "<i>" not in page, url
        assert not [value for value in re.findall(numeric, page) if re.search(r"\d,\d", value)]
        assert not re.search(r"<style|<script(?![^>]* src=)| style=| on[a-z]+=", page), url
    assert name in text_of(owner.get("/world/"))


def test_the_map_reopens_on_the_last_site(zoo, owner):
    city = within(zoo, 500, "city")[0]
    owner.get(f"/world/?site={city.pk}")
    assert owner.get("/world/").context["panel"].title == city.name
    assert owner.get("/world/?zoom=0").context["panel"].title == "The world"
    owner.cookies["last_site"] = "999999"
    assert "The world" in text_of(owner.get("/world/"))


def test_the_map_reopens_at_the_last_zoom(zoo, owner):
    def zoom(url):
        return owner.get(url).context["choice"].zoom

    actions.grant(zoo.pk, research=10_000)
    for _ in range(2):
        enlarge_map(zoo.pk)
    near = within(zoo, 500, "city")[0]
    assert [zoom(url) for url in ("/world/?zoom=2", "/world/", f"/world/?site={near.pk}")] == [
        2
    ] * 3
    assert [zoom(url) for url in ("/world/?zoom=0", "/world/?zoom=5", "/world/")] == [0, 2, 0]
    # Left by another player of this browser.
    owner.cookies["last_zoom"] = "7"
    assert (owner.get("/world/").status_code, zoom("/world/")) == (200, 2)


def test_the_search_covers_all_that_is_explored_and_no_more(zoo, owner):
    def search(query):
        return owner.get(f"/world/?tab=sites&zoom=0&{query}").context["panel"].body["found"]

    actions.grant(zoo.pk, research=10_000)
    enlarge_map(zoo.pk)
    explored = within(zoo, view_km(live_content(), 1))
    far = explored.exclude(pk__in=within(zoo, 500))[0]
    Site.objects.filter(pk=far.pk).update(name="Éden perdu")
    assert Site.objects.exclude(pk__in=explored).update(name="Eden caché")

    [(marker, _)] = search("name=eden")
    assert marker.url == f"/world/?site={far.pk}&zoom=1"
    pages = [search(f"page={number}") for number in range(1, math.ceil(len(explored) / 60) + 1)]
    assert len(pages[0]) == 60
    listed = [marker.place.site.pk for page in pages for marker, _ in page]
    assert sorted(listed) == [site.pk for site in explored]


def test_lots_show_under_their_zoo_and_in_the_counters_and_the_list(zoo, owner, stranger):
    def adults():
        return int(re.search(r"(\d+) Animals for sale", text_of(owner.get("/world/")))[1])

    before = adults()
    put_up(stranger, 77)
    assert adults() == before + 1
    assert ">$77</text>" in owner.get("/world/").text
    found = owner.get("/world/?tab=sites&kind=adults&name=STRANGER").context["panel"].body["found"]
    assert [marker.place.site.pk for marker, _ in found] == [stranger.site_id]


def test_only_the_owner_is_offered_a_fresh_start(zoo, owner, stranger):
    url = f"/world/?site={zoo.site_id}"
    mine, theirs = text_of(owner.get(url)), text_of(client_of(stranger).get(url))
    assert ("Visit this zoo" in mine, "Visit this zoo" in theirs) == (False, True)
    assert mine.count("Start over") == theirs.count("Start over") + 1


def test_a_halo_comes_past_ten_thousand_visitors(zoo, owner):
    for admitted, radiant in ((10_000, False), (10_001, True)):
        Zoo.objects.update(admitted_this_season=admitted)
        assert ("is-halo" in drawn(owner.get("/world/"))[zoo.site_id]) is radiant


def test_notable_weather_and_jams_are_announced(db):
    usual = fixed_content().one(WorldTuning).usual_weather
    changes = {
        "weathers": {usual: {"notable": True}},
        "world_tuning": {"default": {"jam_chance": 1}},
    }
    set_up(1, fixed_tables(**changes))
    response = client_of(new_zoo("owner")).get("/world/")
    assert codes(response) == {"MAP_EVENT", "TRAFFIC_JAM"}
    assert re.search(r"A weather event is affecting the [\w-]+ region\.", response.text)


def test_lamps_stay_lit_at_night(starter_world):
    zoo = new_zoo("owner")
    owner = client_of(zoo)
    assert "is-lit" not in drawn(owner.get("/world/"))[zoo.site_id]
    skip_to(12)
    page = owner.get("/world/")
    assert "is-lit" in drawn(page)[zoo.site_id]
    sheet = owner.get(re.search(r'href="(/world/sites/night/city[^#]+)#', page.text)[1]).text
    assert 'fill="#ffee58"' in sheet
