"""What the screens say. A tick is a minute here."""

import re

from apps.game.operations.setup import set_up
from apps.zoo.models import JournalEntry, Pair, Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import dangers
from apps.zoo.rules.habitats.walks import corners_of
from apps.zoo.rules.state import Source, block
from tests.support.content import fixed_tables
from tests.support.game import building, give_animal, new_zoo, place_starters, run_ticks
from tests.support.map_pages import client_of
from tests.support.pages import marks_on, post, set_ground, starters, text_of


def test_cells_are_graded_before_an_animal_is_placed(zoo, owner):
    first, second = starters(zoo)
    set_ground(zoo, block(1, 2, 6, 4), "prairie", 18)
    set_ground(zoo, [(4, 4)], "savanna", 18)
    set_ground(zoo, [(5, 4)], "salt_water", 18)
    set_ground(zoo, [(6, 4), (3, 5)], "prairie", 31)
    actions.place_animal(zoo.pk, first.id, 6, 2)
    page = owner.get(f"/zoo/?animal={second.id}&move=1")
    # More than two cells from the first, it would be alone.
    lonely = dict.fromkeys(set(block(1, 2, 6, 4)) - {(6, 2)}, "bad")
    good = dict.fromkeys(set(block(4, 2, 3, 3)) - {(6, 2)}, "good")
    assert marks_on(page) == lonely | good | {(4, 4): "poor", (5, 4): "bad", (6, 4): "bad"}
    by_a_mate = re.findall(r'id="mark-(\d-\d)"[^>]*, a mate\.', page.text)
    assert by_a_mate == ["5-2", "5-3", "6-3"]
    asked = text_of(owner.get(f"/zoo/?animal={second.id}&move=1&to=3_5"))
    assert "It cannot live at 31 °C. It will need another animal nearby. Place here anyway" in asked


def test_a_big_animal_is_only_offered_places_where_it_fits(zoo, owner):
    elephant = give_animal(zoo, "elephant")
    page = owner.get(f"/zoo/?animal={elephant.id}&move=1&to=6_5")
    assert marks_on(page).keys() == set(block(1, 2, 5, 3))
    targets = "".join(re.findall(r'class="target" d="([^"]+)"', page.text))
    assert targets.count("z") == 24, "Each free cell chooses one of the places."
    assert "That does not fit inside your land." in text_of(page)
    assert "It needs a research centre of level 7 to stay alive." in text_of(page)


def test_a_predator_is_told_whom_it_would_kill(zoo, owner):
    rabbit, _ = place_starters(zoo)
    fox = give_animal(zoo, "fox", source=Source.ZOO)
    page = owner.get(f"/zoo/?animal={fox.id}&move=1&to=2_2")
    assert marks_on(page)[2, 2] == "bad"
    assert f"It would kill {rabbit.name}." in text_of(page)


def test_an_animal_says_what_threatens_it_and_when_it_will_breed(zoo, owner):
    first, second = starters(zoo)
    url = f"/zoo/?animal={first.id}"
    actions.place_animal(zoo.pk, first.id, 3, 2)
    alone = text_of(owner.get(url))
    assert re.search(r"In danger: loneliness \d d \d+ h left. Put another animal nearby.", alone)
    assert "It needs another animal of its species on the ground." in alone
    assert f"{first.name}: loneliness" in text_of(owner.get("/finance/"))

    actions.place_animal(zoo.pk, second.id, 4, 2)
    run_ticks(3)
    paired = text_of(owner.get(url))
    assert "Birth 10% Its first baby is due in 27 min." in paired
    assert "danger" not in paired

    actions.pause_pair(zoo.pk, first.id, True)
    assert "You have paused this pair." in text_of(owner.get(url))


def test_an_ordinary_pair_shows_its_speed_factors(zoo, owner):
    set_ground(zoo, [(3, 2), (4, 2)], "forest", 18)
    rabbit, _ = (give_animal(zoo, "rabbit", at=(x, 2)) for x in (3, 4))
    page = text_of(owner.get(f"/zoo/?animal={rabbit.id}"))
    assert "Next try for a baby in" in page
    assert "Biome and temperature ×0.70" in page


def test_the_chance_of_a_baby_counts_the_season_and_the_weather(db):
    changes = {
        "seasons": {"spring": {"breeding_chance": 0.8}},
        "weathers": {"clear": {"breeding_chance": 0.5}},
    }
    set_up(1, fixed_tables(**changes))
    zoo = new_zoo("owner")
    set_ground(zoo, [(3, 2), (4, 2)], "forest", 18)
    rabbit, _ = (give_animal(zoo, "rabbit", at=(x, 2)) for x in (3, 4))
    page = text_of(client_of(zoo).get(f"/zoo/?animal={rabbit.id}"))
    assert "Chance in this season and weather: 40%." in page


def test_a_building_compares_levels_and_greys_out_what_is_refused(zoo, owner):
    actions.grant(zoo.pk, coins=-zoo.coins)
    page = owner.get(f"/zoo/?building={building(zoo, 'ticket_office').id}")
    for words in ("Capacity 20 40", "Not enough Dollawrs", "cannot do without its last"):
        assert words in text_of(page)
    assert page.text.count(" disabled ") == 2


def test_a_depot_shows_wear_to_a_tenth(zoo, owner):
    page = owner.get(f"/zoo/?building={building(zoo, 'truck').id}")
    assert "on the road 4.0% 3.3%" in text_of(page)


def test_a_holiday_shows_a_way_back_on_every_screen(zoo, owner):
    actions.set_holiday(zoo.pk, True)
    assert "Reopen the zoo" in text_of(owner.get("/labs/"))


def test_the_objective_leads_to_its_task_then_to_its_reward(zoo, owner):
    first, _ = starters(zoo)
    assert f'?animal={first.id}&amp;move=1">Place {first.name}<' in owner.get("/labs/").text
    place_starters(zoo)
    assert "Claim the reward" in text_of(owner.get("/labs/"))


def test_labs_warn_of_ground_and_research_that_would_kill(zoo, owner):
    set_ground(zoo, block(1, 2, 6, 4), "desert", 45)
    with editing(zoo.pk) as edit:
        edit.estates[zoo.pk].zoo.unlocked_level = 2
    page = text_of(owner.get("/labs/"))
    assert "Duck No free cell suits it" in page
    assert "It will die unless your own research centre reaches level 2." in page


def test_the_journal_is_paginated_newest_first(zoo, owner):
    JournalEntry.objects.bulk_create(
        JournalEntry(zoo=zoo, tick=0, code="UNLOCKED", params={"level": n}) for n in range(30)
    )
    first, last = (text_of(owner.get(f"/journal/?page={page}")) for page in ("x", 99))
    assert "Journal Species of level 29 are unlocked." in first
    assert "Your zoo opened its gates." in last
    assert "Page 2 of 2" in last


def test_finance_counts_todays_takings_before_they_are_booked(zoo, owner):
    actions.buy_cell(zoo.pk)
    Zoo.objects.update(unbooked_tickets=70, unbooked_gifts=5)
    page = text_of(owner.get("/finance/"))
    assert "Starting purse $600 Tickets $70 Gift shops $5 Land $200 Total $675 $200" in page
    assert "Today $675 $200" in page
    assert "Today's takings so far $75" in page


def test_the_scene_shows_as_many_visitors_as_are_inside_up_to_a_cap(starter_world, client):
    client.post("/sign-up/", {"username": "a", "zoo_name": "b", "password": "long enough 1"})
    zoo = Zoo.objects.get(owner__isnull=False)
    place_starters(zoo)
    for leaving, drawn in (([2, 3], 5), ([500], 36)):
        Zoo.objects.update(leaving=leaving)
        routes = re.findall(r'data-route="(\S+) ([^,]+),', client.get("/zoo/").text)
        assert len(routes) == drawn
        assert {(round(float(x)), round(float(y))) for x, y in routes} <= set(corners_of((2, 1)))
    assert estate_of(zoo.pk).occupants()[2, 1].kind == "ticket_office"


def test_the_overview_and_an_animals_history_keep_the_cause_of_its_death(zoo, owner):
    assert "The last deaths" not in owner.get("/zoo/").text
    with editing(zoo.pk) as edit:
        victim = edit.estates[zoo.pk].animals[0]
        dangers.kill(edit.estates[zoo.pk], victim, "hunger")
    history = f"/animals/{victim.id}/history/"
    assert f'href="{history}">{victim.name}: hunger<' in owner.get("/zoo/").text
    assert "It died: hunger." in text_of(owner.get(history))


def test_a_paused_pair_does_not_ask_for_room(zoo, owner):
    first, _ = place_starters(zoo)
    Pair.objects.filter(zoo=zoo).update(expecting=True)
    assert "A birth waits for room" in owner.get("/zoo/").text
    post(owner, f"/animals/{first.id}/pause/", on=1)
    assert Pair.objects.get(zoo=zoo).expecting
    assert "A birth waits for room" not in owner.get("/zoo/").text


def test_a_labs_baby_says_how_long_it_will_grow(db):
    babies = {"duck": {"baby": True}}
    set_up(1, fixed_tables(lab_offers=babies, species={"duck": {"growth_ticks": 45}}))
    page = text_of(client_of(new_zoo("ann")).get("/labs/"))
    assert (
        "Duck Baby Suits your free cells You have room for it Needs 45 min in the nursery" in page
    )
