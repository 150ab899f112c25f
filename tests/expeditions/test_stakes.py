"""What an expedition can win and lose. A poacher is worth $16, and a zoo starts with $600."""

import pytest

from apps.equipment.operations import equip
from apps.equipment.queries import kit_of
from apps.expeditions.models import BattleTuning, Difficulty, Enemy, ZoneKind
from apps.expeditions.operations import auto_resolve, go_home, make_move, press_on
from apps.expeditions.rules.battle import BattleMove
from apps.expeditions.rules.loot import rescue_level
from apps.game.queries.audit import audit
from apps.zoo.models import Animal, Species, Zoo
from apps.zoo.rules.state import ZooState
from tests.support.cities import told
from tests.support.pages import text_of
from tests.support.ranger import clear_zone, coins, give_item, republish, set_out, zones_of


@pytest.fixture
def hero(zoo):
    """Its ranger meets one poacher a fight, and beats any ordinary one."""
    republish(Difficulty, "gentle", most_enemies=1)
    republish(ZoneKind, "meadow", enemies=[{"enemy": "poacher", "weight": 1, "from_rank": 1}])
    equip(zoo.pk, give_item(zoo, "sandals", attack=500, health=50, speed=500, finesse=10**5))
    return zoo


@pytest.fixture
def one_fight_won(hero):
    set_out(hero)
    auto_resolve(hero.pk)


def test_money_is_carried_until_the_ranger_goes_home(hero, one_fight_won, owner):
    press_on(hero.pk)
    assert "$16 at stake" in text_of(owner.get("/battle/"))
    auto_resolve(hero.pk)
    assert "Your ranger carries $32." in text_of(owner.get("/battle/"))
    assert coins(hero) == 600

    go_home(hero.pk)

    page = text_of(owner.get("/battle/"))
    assert ("Your ranger brings home $32." in page, "at stake" in page) == (True, False)
    assert (coins(hero), audit()) == (632, [])


def test_a_cleared_zone_pays_for_all_its_fights_and_the_next_starts_from_nothing(hero):
    assert (clear_zone(hero).bounty, coins(hero)) == (3 * 16, 648)
    assert (set_out(hero).bounty, audit()) == (0, [])


def test_fleeing_keeps_the_money(hero, one_fight_won):
    republish(BattleTuning, flee_chance=1)
    press_on(hero.pk)
    assert (make_move(hero.pk, BattleMove("flee")).stage, coins(hero)) == ("home", 616)


def test_a_defeat_loses_the_money_and_nothing_that_was_owned(hero, one_fight_won, owner):
    republish(Enemy, "poacher", attack=999, health=99_999)
    before = kit_of(hero.pk)
    press_on(hero.pk)

    assert auto_resolve(hero.pk).stage == "beaten"

    after = kit_of(hero.pk)
    assert (after.items, after.ranger.experience) == (before.items, 10)
    assert (coins(hero), audit()) == (600, [])
    assert told(hero, "BOUNTY_LOST") == ["Your ranger lost the $16 won on that expedition."]
    assert "The $16 won on this expedition are lost." in text_of(owner.get("/battle/"))


@pytest.mark.parametrize(
    ("own", "unlocked", "highest"), [(0, 1, 1), (1, 1, 1), (1, 7, 1), (4, 4, 4), (4, 7, 4)]
)
def test_neighbours_research_opens_no_rescue(own, unlocked, highest):
    zoo = ZooState(1, 1, "", research_level=own, unlocked_level=unlocked)
    assert rescue_level(zoo) == highest


def test_a_newcomer_beside_a_great_zoo_rescues_nothing_grand(hero, owner):
    lines = [{"species": key, "chance": 100, "from_rank": 1} for key in ("zebra", "duck")]
    Species.objects.filter(key="zebra").update(level=5)
    republish(ZoneKind, "meadow", rescues=lines)
    Zoo.objects.filter(pk=hero.pk).update(unlocked_level=7)

    page = text_of(owner.get(f"/zones/{zones_of(hero)[0]}/"))
    clear_zone(hero)

    assert "Zebra Research level 5" in page
    assert Animal.objects.get(source="rescue").species == "duck"
