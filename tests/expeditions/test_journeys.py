"""Expeditions in a stored world. A poacher is worth 10 points, $16, a sword and a bandage."""

import pytest

from apps.content.queries import live_content
from apps.equipment.models import Affix, EquipmentTuning, Item, Weapon
from apps.equipment.operations import equip
from apps.equipment.queries import kit_of
from apps.equipment.rules.ranger import stamina
from apps.expeditions import operations
from apps.expeditions.models import (
    BattleTuning,
    Difficulty,
    Enemy,
    Expedition,
    Skill,
    Zone,
    ZoneKind,
)
from apps.expeditions.operations import auto_resolve, go_home, make_move, press_on
from apps.expeditions.queries import last_journey
from apps.expeditions.rules.battle import BattleMove
from apps.expeditions.wording import narrate
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.shops.operations import open_shop
from apps.trade.models import Delivery
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules.lodging import add_animal
from tests.support.cities import told
from tests.support.game import place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import bring_home
from tests.support.races import race, tally
from tests.support.ranger import (
    clear_zone,
    coins,
    give_item,
    give_supplies,
    refused,
    republish,
    set_out,
    zones_of,
)
from tests.support.sandbox import Sandbox
from tests.support.state import undone

ATTACK = BattleMove("attack")


@pytest.fixture
def hero(zoo):
    """A zoo whose ranger cannot lose."""
    equip(zoo.pk, give_item(zoo, "sandals", attack=500, health=5000, speed=500, finesse=10**5))
    return zoo


def stored(zoo):
    return last_journey(zoo.pk, live_content())


def stamina_of(zoo):
    return stamina(kit_of(zoo.pk).ranger, live_content(), estate_of(zoo.pk).zoo.clock)


def test_a_victory_is_collected_once_and_shown_again(hero):
    set_out(hero)
    assert make_move(hero.pk, ATTACK).stage == "breather"

    kit, (_, spoils) = kit_of(hero.pk), stored(hero)
    assert (spoils.experience, spoils.coins, spoils.consumables) == (10, 16, ["bandage"])
    assert (kit.ranger.experience, coins(hero), kit.count_of("bandage")) == (10, 600, 1)
    assert (spoils.items, [item.base for item in kit.bag]) == (kit.bag, ["sword"])
    assert kit.ranger.met["enemies"] == ["poacher"]
    assert refused(make_move, hero.pk, ATTACK) == refused(auto_resolve, hero.pk) == "NOT_FIGHTING"
    assert audit() == []


def test_every_enemy_beaten_pays_at_the_difficultys_rate(hero):
    republish(ZoneKind, "meadow", enemies=[{"enemy": "poacher", "weight": 1, "from_rank": 1}])
    Zone.objects.update(difficulty="rough")

    band = len(clear_zone(hero).battle.enemies)

    _, spoils = stored(hero)
    assert band > 1
    assert (spoils.experience, spoils.coins, len(spoils.items)) == (25 * band, 64 * band, band)
    assert told(hero, "RANGER_LEVELLED")[0] == "Your ranger reached level 2."


def test_nothing_is_rolled_again(zoo):
    def play():
        with undone():
            journey = auto_resolve(zoo.pk)
            return journey, [(item.name, item.rolls) for item in kit_of(zoo.pk).bag]

    set_out(zoo)
    journey = make_move(zoo.pk, ATTACK)
    first = play()
    run_ticks(1)

    assert stored(zoo) == (journey, None)
    assert (first[0].stage, play()) == ("breather", first)


def test_each_stage_takes_only_its_own_actions(hero):
    assert refused(auto_resolve, hero.pk) == "NOT_FIGHTING"
    assert refused(operations.set_out, hero.pk, hero.site_id) == "NOT_FOUND"
    far = Zone.objects.exclude(pk__in=zones_of(hero)).earliest("pk").pk
    assert refused(operations.set_out, hero.pk, far) == "ZONE_NOT_EXPLORED"
    first = set_out(hero)
    assert refused(press_on, hero.pk) == refused(go_home, hero.pk) == "NOT_BETWEEN_FIGHTS"
    assert refused(set_out, hero) == "ALREADY_AWAY"
    auto_resolve(hero.pk)
    assert refused(set_out, hero) == "ALREADY_AWAY"
    assert go_home(hero.pk).stage == "home"
    assert set_out(hero).seed != first.seed


def test_a_zoo_with_50_animals_to_fetch_rescues_no_more(zoo):
    with editing(zoo.pk) as edit:
        for _ in range(50):
            add_animal(edit.estates[zoo.pk], edit.content, "rabbit", "rescue", "won")
    assert refused(set_out, zoo) == "TOO_MANY_TO_FETCH"


def test_a_consumable_is_used_up_and_wounds_outlast_a_breather(zoo):
    republish(BattleTuning, breather=0.05, dodge_chance=0)
    give_supplies(zoo, "tea", 1)
    set_out(zoo)
    make_move(zoo.pk, BattleMove("item", "tea"))
    assert refused(make_move, zoo.pk, BattleMove("item", "tea")) == "NOT_ENOUGH_SUPPLIES"

    tired, rested = auto_resolve(zoo.pk).battle.ranger, press_on(zoo.pk).battle.ranger
    assert (rested.health - tired.health, rested.energy - tired.energy) == (3, 1)


def test_loot_that_does_not_fit_is_sold(hero):
    republish(EquipmentTuning, bag_size=1, most_supplies=1)
    kept = give_item(hero)
    give_supplies(hero, "bandage", 1)
    set_out(hero)
    journey = auto_resolve(hero.pk)

    kit = kit_of(hero.pk)
    assert (stored(hero)[1].left_behind, journey.bounty) == (2, 16 + 75 + 15)
    assert ([item.id for item in kit.bag], kit.count_of("bandage")) == ([kept], 1)


def test_a_defeat_in_the_first_fight_costs_only_rest(zoo):
    republish(Enemy, "poacher", attack=999, health=999)
    give_item(zoo)
    items, animals = kit_of(zoo.pk).items, estate_of(zoo.pk).animals

    assert clear_zone(zoo).stage == "beaten"
    assert (kit_of(zoo.pk).items, estate_of(zoo.pk).animals, coins(zoo)) == (items, animals, 600)
    assert told(zoo, "EXPEDITION_LOST") == [
        "Your ranger was beaten (Snared meadows), and rests for 15 min."
    ]
    Zoo.objects.update(clock=14)
    assert refused(set_out, zoo) == "RANGER_RESTING"
    Zoo.objects.update(clock=15)
    assert set_out(zoo).stage == "fighting"


def test_stamina_runs_out_and_returns_with_ticks_but_not_on_holiday(hero):
    republish(BattleTuning, flee_chance=1)
    for _ in range(4):
        set_out(hero)
        assert make_move(hero.pk, BattleMove("flee")).stage == "home"
    actions.set_holiday(hero.pk, True)
    run_ticks(8)
    assert (stamina_of(hero), refused(set_out, hero)) == (0, "NOT_ENOUGH_STAMINA")

    equip(hero.pk, kit_of(hero.pk).items[0].id)
    run_ticks(8)
    assert stamina_of(hero) == 1


def test_only_the_last_fight_rescues_and_a_truck_brings_the_animal_home(hero):
    place_starters(hero)
    journey = clear_zone(hero)

    duck, delivery = Animal.objects.get(source="rescue"), Delivery.objects.get()
    assert (journey.stage, journey.fight, stored(hero)[1].rescued.id) == ("cleared", 3, duck.pk)
    assert (duck.species, duck.state, audit()) == ("duck", "transit", [])
    assert (delivery.animal_id, delivery.origin_id) == (duck.pk, journey.area.site_id)
    run_ticks(delivery.arrives_at)
    assert (estate_of(hero.pk).animal(duck.pk).state, audit()) == ("reception", [])


def test_loot_that_was_stored_before_genes_still_opens(hero, owner):
    clear_zone(hero)
    row = Expedition.objects.get()
    fields_then = (
        "id zoo_id serial species name origin source state since baby grown ready listed x y width "
        "depth first_parent_id second_parent_id carried_score vigour missed_ration unseen dangers "
        "death_cause"
    )
    row.spoils["rescued"] = {name: row.spoils["rescued"][name] for name in fields_then.split()}
    row.save()

    duck = stored(hero)[1].rescued

    assert (duck.coat, duck.stars, duck.known.genome) == ("common", 3, None)
    assert duck.name in owner.get("/battle/").text


def test_a_rescue_waits_for_a_busy_truck(hero):
    place_starters(hero)
    bought = buy_from_lab(hero)
    clear_zone(hero)
    waiting = Delivery.objects.filter(animal__source="rescue")
    assert (waiting.get().left_at, audit()) == (None, [])

    bring_home(bought.animal_id)
    run_ticks(1)
    assert (waiting.get().left_at, audit()) == (1, [])


@pytest.mark.parametrize(("source", "pairs"), [("lab", 0), ("rescue", 1)])
def test_a_rescued_animal_is_outside_blood(source, pairs):
    box = Sandbox(species={"duck": {"level": 3}})
    box.building("research", 3)
    box.put("duck", 1, 2)
    box.put("duck", 2, 2, source)
    assert len(box.estate.pairs) == pairs


def test_an_instance_keeps_its_values_when_content_changes_or_retires(hero):
    clear_zone(hero)
    before = kit_of(hero.pk).bag
    sword = next(item for item in before if item.rolls)
    Affix.objects.update(min_value=90, max_value=99, fragment_en="Dull", retired=True)
    republish(Weapon, "sword", attack=1, value=2, name_en="Stick", retired=True)

    equip(hero.pk, sword.id)
    kit, sword.place = kit_of(hero.pk), "worn"
    assert [kit.item(item.id) for item in before] == before
    assert (clear_zone(hero).stage, len(kit_of(hero.pk).items)) == ("cleared", len(kit.items))


def test_a_publish_in_mid_battle_changes_neither_the_fighters_nor_the_length(hero):
    wisp = Enemy.objects.get(key="marsh_wisp")
    republish(ZoneKind, "meadow", boss=wisp, boss_from_rank=1)
    fighters = set_out(hero).battle.fighters
    Skill.objects.update(retired=True)
    Enemy.objects.filter(key="poacher").update(health=27)
    republish(Difficulty, "gentle", fights=1, retired=True)

    assert stored(hero)[0].battle.fighters == fighters
    battle = make_move(hero.pk, BattleMove("skill", "heave")).battle
    assert next(narrate(live_content(), battle))[1] == "Ranger uses Heave-ho."
    for leader, stage in [("poacher", "breather"), ("marsh_wisp", "cleared")]:
        assert press_on(hero.pk).battle.enemies[0].enemy == leader
        assert auto_resolve(hero.pk).stage == stage


def test_starting_over_takes_gear_levels_and_rescues_but_gives_no_stamina(hero):
    run_ticks(9)
    clear_zone(hero)
    open_shop(hero.pk, zones_of(hero)[0])
    set_out(hero)

    start_over(hero.pk)

    kit = kit_of(hero.pk)
    assert (kit.ranger.level, kit.ranger.experience, kit.supplies) == (1, 0, [])
    assert (Item.objects.count(), Delivery.objects.count(), stored(hero)) == (0, 0, (None, None))
    assert (stamina_of(hero), audit()) == (6, [])
    assert set_out(hero).fight == 1


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_at_once_one_departure_is_made_and_one_victory_paid(hero):
    zone = zones_of(hero)[0]

    departures = race(*[lambda: operations.set_out(hero.pk, zone)] * 3)
    hits = race(*[lambda: make_move(hero.pk, ATTACK), lambda: auto_resolve(hero.pk)] * 2)

    assert tally(departures) == {"done": 1, "ALREADY_AWAY": 2}
    assert tally(hits) == {"done": 1, "NOT_FIGHTING": 3}
    assert tally(race(*[lambda: go_home(hero.pk)] * 3)) == {"done": 1, "NOT_BETWEEN_FIGHTS": 2}
    assert (stamina_of(hero), coins(hero), len(kit_of(hero.pk).bag), audit()) == (9, 616, 1, [])
