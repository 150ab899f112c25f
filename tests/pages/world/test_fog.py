import pytest

from apps.game.operations.exploring import enlarge_map
from apps.game.operations.setup import set_up
from apps.world.models import Site
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from tests.support.content import fixed_tables
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.map_pages import client_of, codes, drawn, every_view, within
from tests.support.market import put_up
from tests.support.pages import post, text_of, told


def test_nothing_in_the_fog_is_sent_even_if_it_sends_visitors(db):
    set_up(1, fixed_tables(city_tuning={"default": {"reach_km": 900}}))
    zoo, stranger = new_zoo("owner"), new_zoo("stranger")
    place_starters(zoo)
    run_ticks(1)
    buy_from_lab(stranger)
    put_up(stranger, 77)
    Site.objects.filter(pk=stranger.site_id).update(x=zoo.site.x + 600, y=zoo.site.y)
    seen = set(within(zoo, 500).values_list("pk", flat=True))
    Site.objects.exclude(pk__in=seen).update(name="Secretville")
    owner = client_of(zoo)
    for url in every_view(zoo):
        response = owner.get(url)
        assert set(drawn(response)) == seen, url
        assert not [
            word for word in ("Secretville", 'id="truck-1', "$77<") if word in response.text
        ]


def test_a_hidden_site_and_a_missing_one_answer_alike(zoo, owner):
    hidden = Site.objects.exclude(pk__in=within(zoo, 500)).filter(kind="city")[0]
    for query in (f"site={hidden.pk}", "site=999999999999", "fog=1"):
        response = owner.get(f"/world/?{query}")
        assert (response.status_code, response.cookies.get("last_site")) == (409, None)
        assert "ZONE_NOT_EXPLORED" in codes(response)
        assert "Unexplored zone." in response.text
    assert told(post(owner, f"/cities/{hidden.pk}/food/", rations=1)) == "Unexplored zone."


def test_a_zoom_is_locked_until_it_is_bought(zoo, owner):
    locked = owner.get("/world/?zoom=1")
    assert (locked.status_code, len(drawn(locked))) == (409, within(zoo, 500).count())
    assert "UPGRADE_REQUIRED" in codes(locked)
    ground = owner.get("/world/ground/1.svg")
    assert (ground.status_code, ground.json()["code"]) == (409, "UPGRADE_REQUIRED")

    actions.grant(zoo.pk, research=1000)
    assert post(owner, "/world/enlarge/").url == "/world/?zoom=1"
    assert "707 km" in text_of(owner.get("/world/?zoom=1"))
    ground = owner.get("/world/ground/1.svg")
    assert (ground["Content-Type"], "private" in ground["Cache-Control"]) == ("image/svg+xml", True)


def test_the_graveyard_is_noticed_but_never_named_and_pays_once(zoo, owner):
    bones = Site.objects.create(kind="graveyard", name="Ivory", x=zoo.site.x + 300, y=zoo.site.y)
    assert bones.pk not in drawn(owner.get("/world/"))
    assert owner.get(f"/world/?site={bones.pk}").status_code == 409

    actions.grant(zoo.pk, research=1000)
    enlarge_map(zoo.pk)
    listed = owner.get("/world/?tab=sites")
    assert drawn(listed)[bones.pk] == ["is-bones"]
    assert listed.text.count(f"site={bones.pk}&") == 1
    assert "Ivory" not in listed.text + owner.get(f"/world/?site={bones.pk}").text

    before = Zoo.objects.get(pk=zoo.pk).coins
    for _ in range(2):
        post(owner, f"/world/{bones.pk}/search/")
    assert Zoo.objects.get(pk=zoo.pk).coins == before + 5000


@pytest.mark.parametrize("url", ["/world/", "/world/ground/0.svg", "/start-over/"])
def test_a_visitor_must_log_in(world, client, url):
    assert client.get(url).url == f"/login/?next={url}"
