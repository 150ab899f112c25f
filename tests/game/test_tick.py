import math

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from apps.cities.models import City, CityRelations
from apps.content.operations import publish
from apps.game.models import Incident
from apps.game.operations import phases
from apps.game.operations.setup import set_up
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.objectives.models import FixedReward
from apps.trade.models import Delivery
from apps.world.models import World
from apps.world.queries import the_world
from apps.zoo.models import Animal, Building, Cell, Species, Zoo
from apps.zoo.operations import actions, hours
from apps.zoo.queries import estate_of
from apps.zoo.rules.content import Cause
from tests.support.content import fixed_tables
from tests.support.game import give_animal, new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.random_play import hurried_world, rebalance
from tests.support.state import state_after


def before_call(monkeypatch, owner, name, number, interruption):
    """Run `interruption` just before that call, counted from 1, to a function."""
    real, calls = getattr(owner, name), []

    def interrupted(*args):
        calls.append(args)
        if len(calls) == number:
            interruption()
        return real(*args)

    monkeypatch.setattr(owner, name, interrupted)


def power_cut():
    raise OperationalError("the server closed the connection")


def test_ticks_in_one_command_one_by_one_or_in_small_batches_give_the_same_state(db, settings):
    buy_from_lab(hurried_world(players=2)[0])
    at_once = state_after(lambda: call_command("tick", count=12))
    settings.TICK_BATCH_SIZE = 1
    assert state_after(lambda: run_ticks(12)) == at_once
    assert at_once["world.World"][0]["tick"] == 12
    assert all(zoo["births"] and zoo["on_holiday"] for zoo in at_once["zoo.Zoo"])


def test_a_tick_cut_short_anywhere_and_resumed_gives_the_same_state(db, monkeypatch, settings):
    # Cities at their maximum, so that each zoo's visitors depend on the others.
    zoos = hurried_world(players=3, city_tuning={"default": {"people_per_visitor": 10**6}})
    for zoo in zoos:
        buy_from_lab(zoo)
    Delivery.objects.update(arrives_at=3)
    run_ticks(2)  # The third brings births, which change what cities send.
    settings.TICK_BATCH_SIZE = 1
    whole = state_after(lambda: run_ticks(2))

    def cut_short(*where):
        with monkeypatch.context() as patch, pytest.raises(OperationalError):  # noqa: PT012
            before_call(patch, *where, power_cut)
            run_tick()
        assert (the_world().tick, audit()) == (2, [])
        assert [run_tick(), run_tick()] == [3, 4]

    for where in [
        (hours, "run_hour", 1),
        (hours, "run_hour", 3),
        (hours.Store, "save", 2),
        (phases.trade, "deliver", 2),
        (phases.neighbourhood, "short_of_neighbours", 1),
    ]:
        assert state_after(lambda where=where: cut_short(*where)) == whole, where


def test_a_zoo_has_each_tick_once_however_often_its_phase_runs(zoo):
    run_tick()
    World.objects.update(tick=0)
    run_tick()
    assert Zoo.objects.values_list("clock", "research").get() == (1, 1)


@pytest.mark.parametrize("crash", [False, True])
def test_a_publish_in_mid_tick_waits_for_the_next_one(zoo, stranger, monkeypatch, settings, crash):
    def publish_then_maybe_crash():
        rebalance(appeal=3)
        if crash:
            power_cut()

    settings.TICK_BATCH_SIZE = 1
    before_call(monkeypatch, phases.base.Tick, "as_one_or_singly", 2, publish_then_maybe_crash)
    if crash:
        with pytest.raises(OperationalError):
            run_tick()
    releases = Zoo.objects.values_list("release", flat=True)
    assert (run_tick(), set(releases.all())) == (1, {1})
    assert (run_tick(), set(releases.all())) == (2, {2})


def test_a_species_published_and_placed_in_mid_tick_does_not_trip_it(zoo, monkeypatch):
    def publish_and_place():
        hare = Species.objects.get(key="rabbit")
        hare.pk, hare.key = None, "hare"
        hare.save()
        publish()
        give_animal(zoo, "hare", at=(3, 2))
        Zoo.objects.update(due_at=0)

    before_call(monkeypatch, hours, "run_hour", 1, publish_and_place)
    run_tick()
    assert not Incident.objects.exists()
    assert Zoo.objects.values_list("clock", "release").get() == (1, 2)


@pytest.mark.parametrize("all_due", [False, True])
@pytest.mark.parametrize(("daily_round", "came"), [(False, True), (True, False), (True, True)])
def test_a_tick_makes_as_many_queries_for_eight_zoos_as_for_two(world, all_due, daily_round, came):
    """The daily round reads a whole zoo only if its player came that day, to fix its rewards."""
    counts = []
    for players in ("ab", "cdefgh"):
        for player in players:
            place_starters(new_zoo(player))
        run_tick()
        if all_due:
            Zoo.objects.update(due_at=0)
        Zoo.objects.update(seen_at=F("clock") - (0 if came else 25))
        FixedReward.objects.all().delete()
        if daily_round:
            # On the daily round but not on a pruning, whatever ids the database gave.
            Zoo.objects.update(serial=240 * (F("pk") + 100) + 24 - the_world().tick - 1)
        with CaptureQueriesContext(connection) as queries:
            run_tick()
        counts.append(len(queries))
        for table in ("zoo_cell", "zoo_building", "zoo_pair"):
            is_read = any(table in query["sql"] for query in queries)
            assert is_read == (all_due or (daily_round and came))
        assert CityRelations.objects.filter(credited_visitors=0).exists() != daily_round
    assert counts[0] == counts[1]


def test_the_tick_rolls_with_the_odds_of_the_season(db):
    seasons = {"spring": {"breeding_chance": 0.05}, "summer": {"breeding_chance": 1}}
    set_up(1, fixed_tables(seasons=seasons, species={"rabbit": {"breeding_ticks": 1}}))
    zoo = new_zoo("owner")
    for x in (3, 4):
        give_animal(zoo, "rabbit", at=(x, 2))
    run_ticks(2)
    assert estate_of(zoo.pk).zoo.births == 0
    World.objects.update(tick=28 * 24)
    run_ticks(2)
    assert estate_of(zoo.pk).zoo.births == 2


def test_a_baby_that_grows_up_while_its_owner_is_away_is_alive_on_login(db):
    care = {"default": {"absence_ticks": 8, "return_ticks": 6}}
    set_up(
        1,
        fixed_tables(
            care_tuning=care,
            dangers={cause: {"ticks": 9} for cause in Cause},
            start_tuning={"default": {"first_birth_ticks": 1}},
            species={"rabbit": {"growth_ticks": 1}},
        ),
    )
    zoo = new_zoo("sleeper")
    place_starters(zoo)
    run_ticks(15)
    actions.set_holiday(zoo.pk, False)
    baby = Animal.objects.filter(source="born")
    assert baby.get().dangers == {"baby_not_placed": [2, 8 + 6]}
    run_ticks(5)
    assert baby.get().state == "nursery"
    run_tick()
    assert (baby.get().state, baby.get().death_cause) == ("dead", "baby_not_placed")


@pytest.mark.parametrize("extreme", [False, True])
def test_a_full_level_7_zoo_beside_cities_of_a_million_overflows_nothing(db, extreme):
    most = {"spending_exponent": 1, "ticket_factor": 100, "value_weight": 1, "filling_bonus": 1}
    extremes = {
        "species": {"elephant": {"appeal": 10**6, "price": 10**12}},
        "visitor_tuning": {"default": most | {"local_visitors": 1000}},
        "buildings": {"ticket_office": {"capacity": 10_000}},
        "city_tuning": {"default": {"people_per_visitor": 1}},
    }
    set_up(1, fixed_tables(**extremes if extreme else {}))
    zoo = new_zoo("giant")
    City.objects.update(population=10**6)
    Building.objects.update(level=7)
    Cell.objects.update(biome="savanna", temperature=27)
    for at in [(x, y) for x in (1, 3, 5) for y in (2, 4)]:
        give_animal(zoo, "elephant", at=at)
    run_ticks(5)
    state = estate_of(zoo.pk).zoo
    assert math.isfinite(state.attractiveness + state.hourly_takings)
    assert sum(state.leaving) == (70_000 if extreme else 140)
    assert 600 < state.coins <= 10**15
    assert (audit(), Incident.objects.count()) == ([], 0)
