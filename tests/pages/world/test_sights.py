"""What the map shows only now and then."""

import re
from collections import Counter

from apps.cities.operations.events import start_event
from apps.content.queries import live_content
from apps.game.operations.exploring import enlarge_map
from apps.pages.drawing import art
from apps.trade.models import Route
from apps.world.models import Site, World
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from tests.support.bots import idle_bot
from tests.support.cities import add_city, lone_zoo, skip_to
from tests.support.game import new_zoo, place_starters
from tests.support.labs import buy_from_lab, nearest_shelf
from tests.support.map_pages import client_of, drawn, facts
from tests.support.pages import post, text_of, told


def test_a_busy_road_shows_until_its_traffic_fades(zoo, owner):
    Route.objects.create(zoo=zoo, origin_id=nearest_shelf(zoo).site_id, traffic=3)
    assert owner.get("/world/").text.count('class="busy-road"') == 1
    # Halved to 1.5, under the 2 that make a road busy.
    skip_to(1440)
    assert "busy-road" not in owner.get("/world/").text


def test_bones_show_after_one_enlargement_and_pay_once(zoo, owner):
    bones = Site.objects.create(kind="graveyard", x=zoo.site.x + 300, y=zoo.site.y).pk
    assert bones not in drawn(owner.get("/world/"))
    actions.grant(zoo.pk, research=1000)
    enlarge_map(zoo.pk)
    assert drawn(owner.get("/world/"))[bones] == ["is-bones"]
    assert "Search the bones" in text_of(owner.get(f"/world/?site={bones}"))
    assert "$5,000" in told(post(owner, f"/world/{bones}/search/"))
    assert owner.get(f"/world/?site={bones}").context["panel"].title == "Elephant graveyard"
    post(owner, f"/world/{bones}/search/")
    assert Zoo.objects.values_list("coins", "research").get(pk=zoo.pk) == (zoo.coins + 5000, 500)


def test_a_feast_has_fireworks_and_ruins_have_no_life(db):
    zoo = lone_zoo()
    city, owner = add_city(zoo), client_of(zoo)
    assert "fireworks" not in owner.get("/world/").text
    start_event(city, "national_day")
    assert 'class="fireworks"' in owner.get("/world/").text

    start_event(city, "meteorite")
    page = owner.get(f"/world/?site={city}")
    assert not {"is-festive", "is-smoking", "is-farming"} & set(drawn(page)[city])
    assert (page.context["panel"].chips, page.context["panel"].tabs) == (["Ruins"], [])
    assert 'class="influence"' not in page.text
    assert "A new city will rise in 11 h 12 min." in text_of(page)


def test_the_mayor_announces_the_nearest_event_of_each_kind_in_view(db):
    zoo = lone_zoo()
    owner, mayor = client_of(zoo), art.mayor_portrait(live_content()).href
    start_event(add_city(zoo, km=600, name="Hidden"), "epidemic")
    assert "city-news" not in owner.get("/world/").text
    portraits = owner.get("/journal/").text.count(mayor)

    near = add_city(zoo, km=150, name="Near")
    start_event(near, "strike")
    start_event(add_city(zoo, km=250, name="Far"), "strike")
    start_event(add_city(zoo, km=350, name="Merry"), "national_day")
    page = owner.get("/world/")
    assert [each.text for each in page.context["city_news"]] == [
        "Near: Strike",
        "Merry: National day",
    ]
    assert f'id="city-news" class="notice" href="/world/?site={near}&' in page.text
    assert "Near: Strike Flow ×0.50." in text_of(page)
    assert mayor in re.search(r'id="city-news".*', page.text)[0]
    assert owner.get("/journal/").text.count(mayor) == portraits + 3


def test_a_city_tells_how_many_it_sends_to_all_zoos(db):
    zoo = lone_zoo()
    city, rival = add_city(zoo), new_zoo("rival")
    Site.objects.filter(pk=rival.site_id).update(x=zoo.site.x + 400, y=zoo.site.y)
    Zoo.objects.filter(pk=rival.pk).update(drawing=30)
    shown = facts(client_of(zoo).get(f"/world/?site={city}"))
    # Both are 200 km away, and the rival is three times as attractive.
    assert shown["Flow to you"] == "2.00"
    assert shown["Leaving for all zoos"] == "8.00"


def test_sale_slots_are_bought_on_ones_own_site_only(zoo, owner, stranger):
    assert 'action="/market/slots/"' in owner.get(f"/world/?site={zoo.site_id}").text
    assert "/market/slots/" not in owner.get(f"/world/?site={stranger.site_id}").text


def test_the_map_repeats_no_id_under_an_operators_banner(zoo, owner):
    World.objects.update(paused=True)
    page = owner.get("/world/")
    assert "The world is paused" in page.text
    assert max(Counter(re.findall(r' id="([^"]+)"', page.text)).values()) == 1


def test_a_bot_presents_its_strategy(zoo, owner):
    page = owner.get(f"/world/?site={idle_bot(zoo, 'collector').site_id}")
    panel = page.context["panel"]
    assert (panel.chips, panel.speaker) == (["Bot", "Temperate zoo"], "Collector")
    assert "Home biome" in facts(page)


def test_a_rare_offer_leaves_its_buyers_counters_only(zoo, owner, stranger):
    def on_sale(client):
        page = text_of(client.get("/world/"))
        return sum(map(int, re.findall(r"(\d+) (?:Babies|Animals) for sale", page)))

    actions.grant(zoo.pk, coins=10**6)
    Zoo.objects.update(unlocked_level=7)
    mine, theirs = on_sale(owner), on_sale(client_of(stranger))
    buy_from_lab(zoo, next(offer.key for offer in nearest_shelf(zoo).offers if not offer.always))
    assert (on_sale(owner), on_sale(client_of(stranger))) == (mine - 1, theirs)


def test_the_objective_follows_the_player_to_the_map(zoo, owner):
    assert 'id="objective"' in owner.get("/world/").text
    place_starters(zoo)
    assert "Claim the reward" in text_of(owner.get("/world/"))


def test_a_map_explored_to_the_end_offers_no_enlargement(zoo, owner):
    Zoo.objects.update(map_level=8)
    page = owner.get("/world/?zoom=8")
    assert "Enlarge the map" not in text_of(page)
    assert "zoom=9" not in page.text


def test_the_reception_tile_never_shows_more_than_full(zoo, owner):
    assert "Reception 2 waiting" in text_of(owner.get("/world/"))
    place_starters(zoo)
    assert "Reception 0/1" in text_of(owner.get("/world/"))


def test_the_enlarge_tile_is_greyed_until_research_suffices(zoo, owner):
    actions.grant(zoo.pk, research=999)
    assert 'id="enlarge-tile" class="counter too-dear"' in owner.get("/world/").text
    actions.grant(zoo.pk, research=1)
    assert 'id="enlarge-tile" class="counter enlarge"' in owner.get("/world/").text
