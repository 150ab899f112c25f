"""“While you were away” tells what the journal and the ledger recorded, without reading them."""

import pytest
from django.db.models import Sum
from django.test import Client

from apps.stats.queries.absences import absence_to_tell
from apps.stats.rules.absences import SHORTEST_ABSENCE, TOLD_FOR
from apps.trade.operations.buying import place_bid
from apps.world.queries import current_tick
from apps.zoo.models import JournalEntry, LedgerLine
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import dangers
from tests.support.api import Caller
from tests.support.game import building, give_animal, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import put_up, skip_to
from tests.support.pages import MOST_QUERIES, post, queries_of, text_of

HEADING = "While you were away"


@pytest.fixture
def owner(zoo):
    client = Client()
    client.force_login(zoo.owner)
    return client


def told_of(zoo):
    return absence_to_tell(zoo.pk, current_tick())


def booked(zoo, *codes):
    lines = LedgerLine.objects.filter(zoo=zoo, code__in=codes)
    return lines.aggregate(sum=Sum("amount", default=0))["sum"]


def test_it_adds_up_what_the_ticks_did_even_once_the_records_are_gone(owner, zoo, stranger):
    place_starters(zoo)
    buy_from_lab(zoo)
    place_bid(stranger.pk, put_up(zoo, reserve=40).id, 60)
    victim = give_animal(zoo, "camel", at=(1, 5))
    post(owner, f"/animals/{give_animal(zoo, 'rabbit').id}/sell/")
    purse = estate_of(zoo.pk).zoo.coins

    run_ticks(SHORTEST_ABSENCE)
    with editing(zoo.pk) as edit:
        dangers.kill(estate := edit.estates[zoo.pk], estate.animal(victim.id), "hunger")

    now, journal = estate_of(zoo.pk).zoo, JournalEntry.objects.filter(zoo=zoo)
    unbooked = now.unbooked_tickets + now.unbooked_parking
    expected = {
        "until_tick": SHORTEST_ABSENCE,
        "ticks": SHORTEST_ABSENCE,
        "holiday_ticks": 0,
        "coins": now.coins - purse,
        "takings": booked(zoo, "TICKETS", "PARKING") + unbooked,
        "visitors": now.admitted_total,
        "births": journal.filter(code__startswith="BORN").count(),
        "sales": 1,
        "proceeds": booked(zoo, "LOT_SALE", "LOT_FEE"),
        "deliveries": journal.filter(code__startswith="DELIVERY").count(),
        "deaths": 1,
        "dead": [{"name": victim.name, "species": "camel", "cause": "hunger"}],
    }
    assert all(value for name, value in expected.items() if name != "holiday_ticks")
    journal.delete()
    LedgerLine.objects.filter(zoo=zoo).delete()

    assert Caller(zoo.owner).read("zoo/absence/") == {"absence": expected}
    page = text_of(owner.get("/zoo/"))
    assert f"${expected['takings']:,} from {now.admitted_total} visitors 1 birth" in page
    assert f"1 sale, for ${expected['proceeds']} 1 delivery 1 death" in page
    assert f"{victim.name} (Camel) died" in page
    dearest = f"/zoo/?building={building(zoo, 'ticket_office').id}"
    assert len(queries_of(owner, dearest)) <= MOST_QUERIES


def test_it_outlasts_the_first_click_and_leaves_that_click_out(owner, zoo):
    animal = give_animal(zoo, "rabbit")
    owner.post("/zoo/presence/")
    skip_to(SHORTEST_ABSENCE - 1)
    assert HEADING not in text_of(owner.get("/zoo/"))
    skip_to(SHORTEST_ABSENCE)
    waiting = told_of(zoo)

    post(owner, f"/animals/{animal.id}/sell/")
    owner.post("/zoo/presence/")

    skip_to(SHORTEST_ABSENCE + TOLD_FOR - 1)
    assert (told_of(zoo), waiting.change.sales) == (waiting, 0)
    assert HEADING in text_of(owner.get("/zoo/"))
    skip_to(SHORTEST_ABSENCE + TOLD_FOR)
    assert told_of(zoo) is None


@pytest.mark.parametrize("through", ["page", "api"])
def test_it_can_be_put_away_until_the_next_absence(owner, zoo, through):
    api = Caller(zoo.owner)
    api.do("zoo/holiday/", on_holiday=True)
    skip_to(120)
    assert f"{HEADING} 2 h, with 2 h on holiday" in text_of(owner.get("/zoo/"))

    post(owner, "/zoo/absence/read/") if through == "page" else api.do("zoo/absence/read/")

    assert api.read("zoo/absence/") == {"absence": None}
    assert estate_of(zoo.pk).zoo.on_holiday
    skip_to(200)
    assert told_of(zoo).change.tick == 80


def test_starting_over_is_not_told_as_a_loss(owner, zoo):
    actions.grant(zoo.pk, coins=1000)
    place_starters(zoo)
    run_ticks(2)
    owner.post("/zoo/presence/")
    post(owner, "/start-over/confirm/", understood="on")
    skip_to(2 + SHORTEST_ABSENCE)

    assert {name for name, value in vars(told_of(zoo).change).items() if value} == {"tick"}
