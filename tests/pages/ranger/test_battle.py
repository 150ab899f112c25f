import re

import pytest

from apps.content.queries import live_content
from apps.equipment.models import Ranger
from apps.equipment.operations import with_ranger
from apps.equipment.queries import kit_of
from apps.expeditions.models import Expedition
from apps.expeditions.queries import last_journey
from apps.zoo.queries import estate_of
from tests.support.api import Caller
from tests.support.pages import post, text_of, told

MOVE = "/battle/order/"


@pytest.fixture
def fighting(owner, zone):
    assert post(owner, f"/zones/{zone}/set-out/").url == "/battle/"


def battle_of(zoo):
    return last_journey(zoo.pk, live_content())[0].battle


def test_a_zone_names_its_enemies_once_they_are_met(owner, zone):
    before = text_of(owner.get(f"/zones/{zone}/"))
    assert "Not met yet" in before
    assert "Poacher" not in before
    assert "Duck Chance: 100%" in before
    post(owner, f"/zones/{zone}/set-out/")
    after = text_of(owner.get(f"/zones/{zone}/"))
    assert "Poacher" in after
    assert "Stamina 9/12" in after
    assert "waiting for you at fight 1 of 3" in after


def test_moves_show_their_odds_and_damage(owner, fighting):
    page = text_of(owner.get("/battle/"))
    assert "Attack About 9 damage." in page  # 1.4 × 10² / (10 + 5)
    assert "Flee (63%)" in page  # 0.6 × 2 × 10 / (10 + 9)
    assert "Poacher HP 26/26" in page


def test_statuses_and_intents_are_explained(owner, zoo, fighting):
    battle = battle_of(zoo)
    battle.ranger.statuses, battle.enemies[0].intent = {"poison": 2}, "dart"
    Expedition.objects.update(battle=battle.to_json())
    page = text_of(owner.get("/battle/"))
    assert "Poison, 2 turns Loses" in page
    assert "Next: Poison dart About 7 damage. Poison: 85% of hits." in page  # 1.4 × 9² / (9 + 8)


def test_a_reload_shows_the_same_round(owner, zoo, fighting):
    post(owner, MOVE, move="guard", target=1)
    page = text_of(owner.get("/battle/"))
    assert "Ranger stands guard." in page
    assert "Round 2" in page
    assert text_of(owner.get("/battle/")) == page


def test_a_move_sent_twice_plays_one_round(owner, zoo, fighting):
    token = re.search(r'id="moves".*?name="token" value="(.+?)"', owner.get("/battle/").text, re.S)
    for _ in range(2):
        post(owner, MOVE, move="attack", token=token[1])
    assert battle_of(zoo).round == 1


@pytest.mark.parametrize("move", ["attack", "auto", "flee"])
def test_a_move_from_a_tab_that_shows_an_earlier_round_is_not_played(owner, zoo, fighting, move):
    moment = re.search(r'name="moment" value="(.+?)"', owner.get("/battle/").text)[1]
    post(owner, MOVE, move="guard", moment=moment)
    post(owner, MOVE, move=move, moment=moment)
    assert battle_of(zoo).round == 1
    assert "That round has already been played." in text_of(owner.get("/battle/"))


def test_an_item_is_used_up(owner, zoo, fighting):
    with with_ranger(zoo.pk) as editing:
        editing.kit.add_supplies("bandage", 2)
    post(owner, MOVE, move="item:bandage")
    assert "Bandage ×1 Heals" in text_of(owner.get("/battle/"))


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"move": "dance"}, "does not know how"),
        ({"move": "skill:dart"}, "does not know how"),
        ({"move": "item:bandage"}, "You only have 0"),
        ({"move": "attack", "target": 3}, "still standing"),
        ({"move": "<b>"}, "Order: Enter a valid value."),
    ],
)
def test_a_bad_move_is_explained_and_costs_no_turn(owner, zoo, fighting, fields, why):
    assert why in told(post(owner, MOVE, **fields))
    assert battle_of(zoo).round == 0


def test_a_victory_is_paid_once_and_its_loot_can_be_put_on(owner, zoo, fighting):
    coins = estate_of(zoo.pk).zoo.coins
    for _ in range(2):
        post(owner, MOVE, move="auto")
    page, [sword] = owner.get("/battle/"), kit_of(zoo.pk).items
    assert "Victory! +10 Experience +$16 To bring home Level 1 10/30 XP" in text_of(page)
    assert f"{sword.name_en} Common" in text_of(page)
    assert 'class="ware rarities-common"' in page.text
    post(owner, f"/ranger/items/{sword.id}/equip/")
    assert "Equipped" in text_of(owner.get("/battle/"))
    assert post(owner, "/battle/go-home/").url == "/expeditions/"
    assert "home, with all the loot and $16." in text_of(owner.get("/expeditions/"))
    assert "Safely home" in text_of(owner.get("/battle/"))
    assert estate_of(zoo.pk).zoo.coins == coins + 16


def test_a_new_level_names_its_skill(owner, fighting):
    Ranger.objects.update(experience=25)
    post(owner, MOVE, move="auto")
    page = text_of(owner.get("/battle/"))
    assert "Level 2! Your ranger grows stronger. New skill: First aid." in page


def test_the_last_fight_shows_the_rescue(owner, fighting):
    Expedition.objects.update(fight=3)
    post(owner, MOVE, move="auto")
    page = text_of(owner.get("/battle/"))
    assert "Zone cleared!" in page
    assert re.search(r"You rescued .+ \(Duck\)!", page)


def test_a_rescue_shows_its_coat_and_stars_but_not_what_it_carries(owner, zoo, fighting):
    Expedition.objects.update(fight=3)
    post(owner, MOVE, move="auto")
    spoils = Expedition.objects.get().spoils
    spoils["rescued"] |= {"coat": "golden", "carried": "albino", "stars": 4}
    Expedition.objects.update(spoils=spoils)
    page, answer = owner.get("/battle/").text, Caller(zoo.owner).read("expedition/")
    assert 'aria-label="4 stars"' in page
    assert "</span>Golden" in page
    assert answer["expedition"]["spoils"]["rescued_looks"] == {"coat": "golden", "stars": 4}
    assert "albino" not in f"{page}{answer}".lower()


def test_a_defeat_shows_the_rest(owner, zoo, fighting):
    battle = battle_of(zoo)
    battle.ranger.health, battle.enemies[0].health = 1, 10_000
    Expedition.objects.update(battle=battle.to_json())
    post(owner, MOVE, move="auto")
    assert "Beaten, this time" in text_of(owner.get("/battle/"))
    for url in ("/battle/", "/expeditions/"):
        assert "Your ranger is resting for another" in text_of(owner.get(url))


def test_a_stranger_neither_sees_nor_plays_the_battle(client, zoo, stranger, fighting):
    client.force_login(stranger.owner)
    assert "Choose a zone" in text_of(client.get("/battle/"))
    assert told(post(client, MOVE, move="flee")) == "There is no fight under way."
    assert battle_of(zoo).round == 0
