"""A rough zone, whose one poacher is weak to fire, slow, and always winds up at once."""

import pytest

from apps.equipment.models import Element
from apps.equipment.operations import equip
from apps.equipment.queries import kit_of
from apps.expeditions.models import Difficulty, Enemy, Expedition, Zone, ZoneKind
from apps.game.queries.audit import audit
from tests.support.api import Caller
from tests.support.pages import confirm, post, question_on, send, text_of
from tests.support.ranger import coins, give_item, give_supplies, republish

MOVE = "/battle/order/"


@pytest.fixture(autouse=True)
def hard_zone(zone):
    Zone.objects.filter(pk=zone).update(difficulty="rough")
    republish(Difficulty, "rough", fights=1, strength=1)
    republish(ZoneKind, "meadow", enemies=[{"enemy": "poacher", "weight": 1, "from_rank": 1}])
    fire = Element.objects.get(key="fire")
    republish(Enemy, "poacher", attack=12, speed=1, health=999, weakness=fire)


def test_the_zone_and_the_fight_say_what_is_coming_and_what_answers_it(zoo, owner, zone):
    assert "Heavy blows Prize: $500" in text_of(owner.get(f"/zones/{zone}/"))
    give_supplies(zoo, "firecracker", 1)
    post(owner, f"/zones/{zone}/set-out/")

    page = text_of(owner.get("/battle/"))

    # 1.4 × 4 × 12² / (12 + 8), and 35 % of that.
    assert "Next: Heavy blow About 40 damage. 14 if you guard. Acts after you." in page
    assert (page.count("Fire Breaks it!"), "Auto-resolve (0%)" in page) == (2, True)
    post(owner, MOVE, move="item:firecracker")
    assert "Poacher staggers: the heavy blow is broken." in text_of(owner.get("/battle/"))


def test_the_api_says_the_same(zoo, zone):
    api = Caller(zoo.owner)
    hard = {each["id"]: each["hard"] for each in api.read("zones/")}
    started = api.do(f"zones/{zone}/set-out/")
    enemy = started["fighters"][1]

    assert hard[zone] == {"heavy_chance": 1, "heavy_power": 4, "prize": 500}
    assert (enemy["heavy_blow"], enemy["damage"], enemy["weakness"]) == (True, 40, "fire")
    assert started["auto_resolve_wins"] == 0


def test_auto_resolve_asks_before_a_fight_that_it_may_lose(owner, zone):
    post(owner, f"/zones/{zone}/set-out/")

    asked = owner.get(send(owner, MOVE, move="auto").url)

    assert "Chance of winning this fight: about 0%." in question_on(asked)
    assert Expedition.objects.get().stage == "fighting"
    confirm(owner, asked)
    assert "Guard against heavy blows" in text_of(owner.get("/battle/"))


def test_a_sure_fight_is_not_asked_about_and_clearing_the_zone_pays_its_prize(zoo, owner, zone):
    equip(zoo.pk, give_item(zoo, "sandals", attack=5000, finesse=10**5))
    post(owner, f"/zones/{zone}/set-out/")

    assert send(owner, MOVE, move="auto").url == "/battle/"

    assert "+$64 Dollawrs +$500 Prize" in text_of(owner.get("/battle/"))
    assert (coins(zoo), kit_of(zoo.pk).ranger.hardest_cleared, audit()) == (1164, 2, [])
