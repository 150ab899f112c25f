"""Rows with a first and a last day."""

from datetime import UTC, date, datetime

import pytest
import time_machine
from django.conf import settings

from apps.conservation.rules.programmes import next_programme
from apps.content.dates import last_day_of, on_day
from apps.content.models import Period, Release
from apps.content.operations import publish, roll_back
from apps.content.queries import live_content
from apps.content.rules.problems import InvalidContent
from apps.content.validation import describe, problems_in
from apps.core.rules.refusals import Refusal
from apps.game.operations.setup import set_up
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.studio.tasks import follow_calendar
from apps.trade.models import LabOffer
from apps.zoo import models
from apps.zoo.operations import habitats
from apps.zoo.queries import estate_of
from apps.zoo.rules.habitats.content import DecorationKind
from tests.support.admin_forms import admin_url, form_url, submit
from tests.support.api import Caller
from tests.support.content import fixed_tables
from tests.support.game import give_animal
from tests.support.labs import buy_from_lab, nearest_shelf
from tests.support.missions import offers_for
from tests.support.periods import add_period


def on(day, hour=0, minute=0):
    return time_machine.travel(datetime(2027, 3, day, hour, minute, tzinfo=UTC), tick=False)


def with_bench_during(*runs):
    periods = [
        {"key": f"p{n}", "first_day": first, "last_day": last, "decorations": [{"key": "bench"}]}
        for n, (first, last) in enumerate(runs)
    ]
    return fixed_tables() | {"periods": [row | {"lab_offers": []} for row in periods]}


@pytest.mark.parametrize(
    ("day", "offered", "last_day"),
    [(9, False, None), (10, True, 15), (15, True, 15), (16, False, None), (20, True, None)],
)
def test_periods_that_touch_make_one_run(day, offered, last_day):
    runs = ("2027-03-13", "2027-03-15"), ("2027-03-10", "2027-03-12"), ("2027-03-17", "")
    content = on_day(with_bench_during(*runs), date(2027, 3, day))
    bench = content.get(DecorationKind, "bench")
    assert (bench in content.offered(DecorationKind)) == offered
    assert last_day_of(content, bench) == (last_day and date(2027, 3, last_day))


@pytest.mark.parametrize(
    ("first", "last", "fault"),
    [
        ("", "", "Give a first day, a last day, or both."),
        ("2027-03-10", "2027-03-09", "The last day cannot come before the first."),
        ("2027-02-30", "", "Write a day as 2027-12-31."),
        ("", "20270310", "Write a day as 2027-12-31."),
    ],
)
def test_days_that_make_no_sense_are_refused(first, last, fault):
    (problem,) = problems_in(with_bench_during((first, last)))
    assert describe(problem).endswith(fault)


def test_a_newcomer_cannot_be_left_to_dated_offers(world):
    add_period(lab_offers=LabOffer.objects.filter(always=True).values_list("key", flat=True))
    with pytest.raises(InvalidContent) as invalid:
        publish()
    assert "It must always offer a level-1 species" in describe(invalid.value.problems[0])


def test_they_are_sold_from_the_first_day_to_the_last_and_stay_with_their_buyer(zoo):
    def is_on_sale():
        follow_calendar()
        return "duck" in [offer.key for offer in nearest_shelf(zoo).offers]

    add_period(lab_offers=["duck"], decorations=["bench"])
    with on(9, 23, 59):
        publish()
        assert not is_on_sale()
        with pytest.raises(Refusal):
            habitats.decorate(zoo.pk, "bench", 3, 3)
    with on(10):
        assert is_on_sale()
        bench = habitats.decorate(zoo.pk, "bench", 3, 3)
    with on(12, 23, 59):
        assert is_on_sale()
        duck = buy_from_lab(zoo, "duck").animal_id
    with on(13):
        assert not is_on_sale()
        with pytest.raises(Refusal, match=r"(?i)offer_gone"):
            buy_from_lab(zoo, "duck")
        run_tick()
    estate = estate_of(zoo.pk)
    assert (estate.decorations, estate.animal(duck).species, audit()) == ([bench], "duck", [])
    made_by = [release.made_by for release in Release.objects.filter(number__gt=2)]
    assert made_by == ["The calendar"] * 2
    with on(14):
        roll_back(1)
        assert is_on_sale()


@pytest.mark.parametrize(("day", "kinds"), [(9, {"notebook"}), (10, {"notebook", "seized"})])
def test_a_kind_of_contract_is_drawn_only_on_its_days(zoo, day, kinds):
    add_period(contracts=["seized"])
    give_animal(zoo, "rabbit", at=(3, 2))
    with on(day):
        publish()
        assert offers_for(zoo).keys() == kinds


@pytest.mark.parametrize(("day", "written"), [(9, "meadows"), (12, "spring"), (13, "meadows")])
def test_a_dated_programme_takes_a_week_that_begins_on_its_days(day, written):
    tables = fixed_tables(programmes={"meadows": {"week": 0}})
    tables["programmes"].append(tables["programmes"][0] | {"key": "spring"})
    days = {"first_day": "2027-03-10", "last_day": "2027-03-12"}
    tables["periods"] = [{"key": "march", **days, "programmes": [{"key": "spring"}]}]
    content = on_day(tables, date(2027, 3, day))
    assert next_programme(content, "secret", 0, None, ()).written == written


def test_players_are_told_the_last_day(zoo, owner):
    add_period(lab_offers=["duck"], decorations=["bench"])
    with on(11):
        publish()
        owner.force_login(zoo.owner)
        for page in "/labs/", "/zoo/?arrange=decorate&kind=bench":
            assert "Last day: March 12, 2027 (UTC)" in owner.get(page).text
        kinds = Caller(zoo.owner).read("decoration-kinds/")
        offers = Caller(zoo.owner).read("labs/")[0]["offers"]
    dated = {each["key"]: each["last_day"] for each in kinds + offers if each["last_day"]}
    assert dated == {"bench": "2027-03-12", "duck": "2027-03-12"}


def test_a_scratch_world_offers_them_whatever_the_date(db):
    with on(20):
        set_up(1, with_bench_during(("2027-03-10", "2027-03-12")))
        run_tick()
    assert not live_content().get(DecorationKind, "bench").retired


def test_a_decorations_form_leads_to_its_dates(designer):
    url = f"{admin_url(Period, 'add')}?decorations=bench"
    assert url in designer.get(form_url(models.DecorationKind, "bench")).text
    submit(designer, url, key="fair", last_day="2027-03-12")
    assert Period.objects.get().references() == {("decorations", "bench")}
    assert "Until March 12, 2027" in designer.get(form_url(models.DecorationKind, "bench")).text


def test_beat_follows_the_calendar():
    assert settings.CELERY_BEAT_SCHEDULE["calendar"]["task"] == follow_calendar.name
