"""The goal is 40 points a player. Shared tiers pay 20 at a quarter of it, and 60 more at all."""

from functools import partial
from itertools import pairwise

import pytest

from apps.conservation.models import Entry, Programme
from apps.conservation.operations import (
    WEEKS_KEPT,
    follow_programme,
    forget_old_entries,
    pay_for_programmes,
    release_animal,
)
from apps.conservation.queries import current_programme
from apps.conservation.rules.programmes import next_programme
from apps.content.queries import live_content
from apps.game.queries.audit import audit
from apps.notifications.queries import inbox_of
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.content import Species
from tests.support.content import fixed_content, starter_content
from tests.support.game import new_zoo
from tests.support.missions import end_the_week, home_bred, prestige
from tests.support.races import race
from tests.support.worlds import fixed_world


def release(zoo, count=1):
    for _ in range(count):
        release_animal(zoo.pk, home_bred(zoo).id)


def take_stock():
    follow_programme(live_content(), "secret", 24)


def test_a_week_that_ends_during_a_holiday_pays_once_and_leaves_the_zoo_on_holiday(db):
    fixed_world(programme_tuning={"default": {"prizes": [{"decoration": "statue"}]}})
    zoo = new_zoo("owner")
    release(zoo, 4)
    actions.set_holiday(zoo.pk, True)

    end_the_week()
    pay_for_programmes([zoo.pk], 1)

    state = estate_of(zoo.pk).zoo
    assert (state.prestige, state.on_holiday) == (10 + 25 + 20 + 60, True)
    assert state.unlocked_decorations == ["statue"]
    assert "PROGRAMME_PAID" in [each.code for each in inbox_of(zoo.owner_id)]
    assert (current_programme().id, audit()) == (2, [])


def test_shared_tiers_pay_those_who_reached_a_tier_of_their_own(zoo, stranger):
    idle = new_zoo("idle")
    release(zoo, 3)
    weak = home_bred(stranger)
    Animal.objects.filter(pk=weak.id).update(stars=2)
    release_animal(stranger.pk, weak.id)
    take_stock()

    end_the_week()

    assert [prestige(each) for each in (zoo, stranger, idle)] == [10 + 25 + 20, 0, 0]


def test_the_goal_grows_with_open_zoos_and_undoes_no_tier(zoo):
    release(zoo)
    away, *_ = (new_zoo(f"player{number}") for number in range(3))
    actions.set_holiday(away.pk, True)

    take_stock()
    Zoo.objects.update(on_holiday=True)
    take_stock()

    assert (current_programme().goal, current_programme().reached) == (3 * 40, 1)


def test_a_zoo_that_is_set_aside_is_paid_when_it_comes_back(zoo):
    release(zoo)
    Zoo.objects.update(set_aside=True)
    end_the_week()
    assert prestige(zoo) == 10

    Zoo.objects.update(set_aside=False)
    end_the_week()

    assert prestige(zoo) == 10 + 20


def test_the_turn_of_the_week_can_be_repeated(world):
    for _ in range(2):
        follow_programme(live_content(), "secret", 10_080)

    weeks = Programme.objects.order_by("pk").values_list("pk", "ends_at", "closed")
    assert list(weeks) == [(1, 10_080, True), (2, 20_160, False)]


def test_old_entries_are_forgotten(zoo):
    release(zoo)
    for weeks in range(1, WEEKS_KEPT + 1):
        end_the_week()
        forget_old_entries()
        assert Entry.objects.exists() == (weeks < WEEKS_KEPT)


def weeks_of(content, count):
    weeks = []
    for week in range(count):
        last, run = weeks[-1] if weeks else None, {each.written for each in weeks}
        weeks.append(next_programme(content, "secret", week * 10_080, last, run))
    return weeks


@pytest.mark.parametrize(("week", "written"), [(2, ["", "meadows", ""]), (0, ["meadows", "", ""])])
def test_a_written_programme_has_its_week_or_the_next_free_one(week, written):
    weeks = weeks_of(fixed_content(programmes={"meadows": {"week": week}}), 3)
    assert [each.written for each in weeks] == written


def test_the_weeks_take_the_prizes_in_turn_unless_a_written_one_has_its_own():
    content = fixed_content(
        programme_tuning={
            "default": {"prizes": [{"decoration": "statue"}, {"decoration": "bench"}]}
        },
        programmes={"meadows": {"week": 3, "decoration": "bench"}},
    )
    prizes = [each.decoration for each in weeks_of(content, 5)]
    assert prizes == ["statue", "bench", "bench", "bench", "statue"]


def test_drawn_weeks_ask_for_low_and_high_levels_and_never_repeat_a_species():
    content = starter_content()
    weeks = [week for week in weeks_of(content, 30) if not week.written]

    for last, week in pairwise(weeks):
        levels = [content.get(Species, key).level for key in week.species]
        assert (min(levels), max(levels) >= 6) == (1, True)
        assert not {*last.species} & {*week.species}


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_two_workers_pay_a_week_once(zoo):
    release(zoo)
    Programme.objects.update(closed=True, reached=1)

    race(*[partial(pay_for_programmes, [zoo.pk], 1)] * 2)

    assert prestige(zoo) == 10 + 20
