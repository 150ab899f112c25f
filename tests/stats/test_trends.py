import re

from django.db.models import F
from django.test import Client

from apps.game.operations.starting_over import start_over
from apps.stats.models import TrendReading
from apps.stats.operations.trends import take_readings
from apps.stats.queries.trends import periods_of
from apps.stats.rules.trends import READINGS_KEPT, SPANS
from apps.trade.operations.selling import sell_to_lab
from apps.zoo.models import LedgerLine, Zoo
from apps.zoo.queries import estate_of
from tests.support.api import Caller, failure
from tests.support.game import give_animal, place_starters, run_ticks
from tests.support.pages import text_of


def live_days(zoo, days):
    """Only the readings: each day takes 100 from 10 visitors."""
    row = Zoo.objects.filter(pk=zoo.pk)
    for day in range(1, days + 1):
        totals = {"takings_total": 100 * day, "admitted_total": 10 * day}
        row.update(clock=24 * day - F("serial") % 24, last_tick=24 * day, **totals)
        take_readings(24 * day)


def test_each_days_figures_are_the_ledgers_and_the_last_is_under_way(zoo):
    place_starters(zoo)
    price = sell_to_lab(zoo.pk, give_animal(zoo, "rabbit").id)
    run_ticks(50)
    api, now = Caller(zoo.owner), estate_of(zoo.pk).zoo

    *ended, today = periods = api.read("zoo/trends/")

    booked = LedgerLine.objects.filter(zoo=zoo, code__in=["TICKETS", "PARKING"])
    assert [(each["tick"], each["takings"]) for each in ended] == [
        (tick, sum(line.amount for line in booked if line.tick == tick))
        for tick in sorted({line.tick for line in booked})
    ]
    assert today["takings"] == now.unbooked_tickets + now.unbooked_parking
    assert [(each["sales"], each["under_way"]) for each in periods] == [
        (price, False),
        (0, False),
        (0, True),
    ]
    assert sum(each["visitors"] for each in periods) == now.admitted_total
    assert today["attractiveness"] == now.attractiveness
    assert failure(api.get("zoo/trends/?span=2"))[0] == 400


def test_storage_is_bounded_and_a_reading_taken_twice_is_one(zoo):
    days = READINGS_KEPT + 10
    live_days(zoo, days)
    take_readings(24 * days)

    now = estate_of(zoo.pk).zoo
    daily, long = (periods_of(now, 24 * days, span) for span in SPANS)
    assert TrendReading.objects.filter(span=1).count() == READINGS_KEPT
    assert [(each.takings, each.visitors) for each in daily] == [(100, 10)] * (READINGS_KEPT - 1)
    assert [each.takings for each in long] == [100 * SPANS[1]] * (days // SPANS[1])


def test_bots_have_no_readings_and_starting_over_drops_a_players(zoo, stranger):
    Zoo.objects.filter(pk=stranger.pk).update(owner=None)
    live_days(stranger, 2)
    assert not TrendReading.objects.exists()
    live_days(zoo, 2)

    start_over(zoo.pk)

    [period] = periods_of(estate_of(zoo.pk).zoo, 48, 1)
    assert (period.income, period.visitors) == (0, 0)


def test_bars_are_drawn_to_scale_in_any_language_and_said_in_words(zoo):
    (owner := Client()).force_login(zoo.owner)
    assert "The charts fill as visitors come." in text_of(owner.get("/charts/?span=many"))
    live_days(zoo, 3)
    Zoo.objects.filter(pk=zoo.pk).update(clock=F("clock") + 1, unbooked_gifts=50, sales_total=100)

    page = owner.get("/charts/")
    assert "$450 in all Last full bar: $100. Highest: $150." in text_of(page)
    assert "So far $50 $100 0" in text_of(page)

    french = owner.get("/charts/", headers={"Accept-Language": "fr"})
    income = french.text.partition('id="chart-income"')[2].partition("</section>")[0]
    heights = {
        look: re.findall(r" ([\d.]+)V([\d.]+)h", path)
        for look, path in re.findall(r'class="bar ([a-z ]+)" d="([^",]+)"', income)
    }
    # On a scale of 200, from the top down.
    assert heights == {
        "lower": [("100", "50")] * 3,
        "lower open": [("100", "75")],
        "upper open": [("75", "25")],
    }
