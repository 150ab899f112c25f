import re

import pytest
from django.test import Client

from apps.content.queries import live_content
from apps.game.queries.audit import audit
from apps.trade.queries.labs import shelves_in_view
from apps.world.queries import the_world
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.game import building, place_starters, run_ticks
from tests.support.pages import post, starters, text_of, told


@pytest.fixture
def requests(zoo):
    """A zoo where each action is allowed: its address, its fields and what it leaves true."""
    actions.grant(zoo.pk, coins=100_000)
    first, second = place_starters(zoo)
    shop = actions.build(zoo.pk, "gift_shop", 1, 5)
    actions.build(zoo.pk, "biome_workshop", 2, 5)
    actions.build(zoo.pk, "climate_station", 3, 5)
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        estate.animal(second.id).missed_ration = True
        baby = lodging.add_animal(
            estate, edit.content, "duck", Source.BORN, Whereabouts.FOR_SALE, baby=True
        )
    lab = shelves_in_view(zoo, live_content(), the_world())[0].site_id
    animal, at, area = f"/animals/{first.id}", {"x": 5, "y": 2}, {"x": 6, "y": 5, "reach": 0}
    return [
        ("/zoo/claim/", {"key": "place_pair"}, lambda e: e.zoo.coins == estate.zoo.coins + 50),
        ("/animals/feed/", {}, lambda e: not e.animal(second.id).missed_ration),
        (f"{animal}/pause/", {"on": 1}, lambda e: e.pairs[0].paused),
        (f"{animal}/pause/", {"on": 0}, lambda e: not e.pairs[0].paused),
        (f"{animal}/place/", at, lambda e: e.animal(first.id).x == 5),
        (f"{animal}/sell/", {}, lambda e: len(e.placed) == 1),
        (f"/animals/{baby.id}/take-back/", {}, lambda e: e.animal(baby.id).state == "nursery"),
        (f"/buildings/{shop.id}/upgrade/", {}, lambda e: e.building(shop.id).level == 2),
        (f"/buildings/{shop.id}/move/", at, lambda e: e.building(shop.id).x == 5),
        (f"/buildings/{shop.id}/demolish/", {}, lambda e: len(e.buildings) == 8),
        ("/buildings/", {"kind": "food", **at}, lambda e: e.occupants()[5, 2].kind == "food"),
        ("/land/buy/", {}, lambda e: len(e.cells) == 31),
        ("/land/biome/", {"biome": "desert", **area}, lambda e: e.cells[6, 5].biome == "desert"),
        ("/land/temperature/", {"temperature": 0, **area}, lambda e: not e.cells[6, 5].temperature),
        (f"/labs/{lab}/buy/", {"key": "duck"}, lambda e: len(e.animals_in("transit")) == 1),
        ("/zoo/holiday/", {"on": 1}, lambda e: e.zoo.on_holiday),
        ("/zoo/holiday/", {"on": 0}, lambda e: not e.zoo.on_holiday),
    ]


def test_each_action_works_for_the_owner_and_a_repeat_changes_nothing(zoo, owner, requests):
    for number, (url, fields, holds) in enumerate(requests):
        first = post(owner, url, token=number, **fields)
        after = estate_of(zoo.pk)
        assert holds(after), (url, told(first))
        again = post(owner, url, token=number, **fields)
        assert (again.status_code, again.url) == (302, first.url)
        assert estate_of(zoo.pk) == after, url
    assert audit() == []


def test_no_action_of_a_stranger_touches_the_zoo(zoo, stranger, requests, client):
    client.force_login(stranger.owner)
    before = estate_of(zoo.pk)
    for url, fields, _ in [*requests, ("/zoo/shelter/", {}, None)]:
        names_a_belonging = re.match(r"/(animals|buildings)/\d", url)
        assert post(client, url, **fields).status_code == (404 if names_a_belonging else 302), url
    assert estate_of(zoo.pk) == before


def test_actions_need_a_post_a_login_and_a_csrf_token(zoo, owner, requests, client):
    unprotected = Client(enforce_csrf_checks=True)
    unprotected.force_login(zoo.owner)
    before = estate_of(zoo.pk)
    for url, fields, _ in [*requests, ("/zoo/shelter/", {}, None), ("/zoo/presence/", {}, None)]:
        assert owner.get(url, fields).status_code == 405
        assert post(client, url, **fields).url == "/login/?next=/zoo/"
        refused = post(unprotected, url, **fields)
        assert (refused.status_code, "That form has expired" in refused.text) == (403, True)
    assert estate_of(zoo.pk) == before


def test_one_token_with_other_values_is_another_action(zoo, owner):
    rabbit = starters(zoo)[0]
    for x in (3, 4):
        post(owner, f"/animals/{rabbit.id}/place/", token="same", x=x, y=2)
        assert starters(zoo)[0].x == x


def test_every_form_on_a_page_has_its_own_token(owner):
    tokens = re.findall(r'name="token" value="([^"]+)"', owner.get("/zoo/?cell=3_3").text)
    assert len(set(tokens)) == len(tokens) == 9 + 2


def test_bad_amounts_are_named_and_change_nothing(zoo, owner):
    url, before = f"/animals/{starters(zoo)[0].id}/place/", estate_of(zoo.pk)
    for x, words in {
        "": "Column: This field is required.",
        "1.5": "Column: Enter a whole number.",
        "NaN": "Column: Enter a whole number.",
        "-5": "That does not fit inside your land.",
        "9" * 30: "That does not fit inside your land.",
    }.items():
        assert words in text_of(owner.get(post(owner, url, x=x, y=2).url))
    assert "Form: This field is required." in told(owner.post(url, {"x": 3, "y": 2}))
    assert post(owner, f"/animals/{'9' * 30}/sell/").status_code == 404
    assert estate_of(zoo.pk) == before


def test_a_refusal_is_explained_and_the_same_form_works_once_it_can(zoo, owner):
    actions.grant(zoo.pk, coins=-zoo.coins)
    url = f"/buildings/{building(zoo, 'food').id}/upgrade/"
    assert "Not enough Dollawrs" in told(post(owner, url, token="again"))
    actions.grant(zoo.pk, coins=1000)
    post(owner, url, token="again")
    assert building(zoo, "food").level == 2


def test_an_action_goes_back_only_within_the_site(owner):
    assert post(owner, "/land/buy/", next="/labs/?a=1").url == "/labs/?a=1"
    for elsewhere in ("https://example.com/", "//example.com/", "/\\example.com", "labs"):
        assert post(owner, "/land/buy/", next=elsewhere).url == "/zoo/"


def test_a_ruined_zoo_is_offered_the_shelter(zoo, owner):
    assert "Ask the shelter" not in text_of(owner.get("/zoo/"))
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        estate.zoo.clock += 24
        for animal in list(estate.animals):
            lodging.send(estate, animal, Whereabouts.SOLD)
    actions.grant(zoo.pk, coins=-zoo.coins)
    assert "Ask the shelter" in text_of(owner.get("/zoo/"))
    post(owner, "/zoo/shelter/")
    assert len(estate_of(zoo.pk).animals) == 2


def test_looking_is_not_presence_but_a_touch_is(zoo, owner):
    run_ticks(2)
    owner.get("/zoo/")
    assert estate_of(zoo.pk).zoo.seen_at == 0
    assert owner.post("/zoo/presence/").status_code == 204
    assert estate_of(zoo.pk).zoo.seen_at == 2
