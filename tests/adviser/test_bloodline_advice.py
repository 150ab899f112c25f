"""The adviser weighs genes, from what the player knows."""

import math

import pytest

from apps.genetics.rules.heredity import Genome
from apps.trade.operations.selling import sell_to_lab
from apps.zoo.models import Animal, VisitorTuning
from apps.zoo.operations import actions
from apps.zoo.operations.bloodlines import choose_mate, reveal_genes
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import Source
from tests.support.advice import (
    a_days_gain,
    advice_to,
    assert_it_pays_what_it_promises,
    follow,
    steady_zoo,
)
from tests.support.breeder import CARRIER, rabbit
from tests.support.cities import add_city
from tests.support.game import building, run_ticks
from tests.support.pages import text_of
from tests.support.ranger import republish
from tests.support.state import undone
from tests.support.stud import LIVELY, baby_of

# No rating is above average, so every baby is sold by the standing order.
TUNING = LIVELY | {"four_stars": 36, "five_stars": 36, "fertility_speed": 0.9}
FERTILE = Genome(genes="1" * 6 + "2" * 6 + "1" * 6)
TALL = Genome(genes="2" * 6 + "1" * 12)


@pytest.fixture
def zoo(db, monkeypatch):
    coats = {"albino": {"price": 5}}
    return steady_zoo(monkeypatch, genetics_tuning={"default": TUNING}, coats=coats)


def doings(advice):
    return [step["do"] for step in advice["steps"]]


def page_of(client, zoo):
    client.force_login(zoo.owner)
    return text_of(client.get("/adviser/"))


def test_a_more_fertile_mate_pays_what_was_promised(zoo):
    cleo = rabbit(zoo, "Cleo", (6, 4), FERTILE)
    advice = advice_to(zoo)["BETTER_MATE"]
    assert (doings(advice), advice["steps"][-1]["mate"]) == (["move", "pair"], cleo.id)
    assert advice["babies"] > 0
    assert_it_pays_what_it_promises(zoo, advice)
    assert "BETTER_MATE" not in advice_to(zoo)


def test_carriers_are_matched_only_once_tested(zoo, client):
    first, cleo = estate_of(zoo.pk).placed[0], rabbit(zoo, "Cleo", (3, 3))
    before = advice_to(zoo)
    assert "BETTER_MATE" not in before
    Animal.objects.filter(pk__in=[first.id, cleo.id]).update(carried=CARRIER.carried)
    assert advice_to(zoo) == before

    actions.grant(zoo.pk, research=100)
    for each in (first, cleo):
        reveal_genes(zoo.pk, each.id)

    advice = advice_to(zoo)["BETTER_MATE"]
    assert [(step["animal"], step["mate"]) for step in advice["steps"]] == [(first.id, cleo.id)]
    assert f"Pair {first.name} with Cleo" in page_of(client, zoo)
    follow(zoo, *advice["steps"])
    # A quarter of the day's babies fetch five times a rabbit's 50.
    babies = 24 / math.ceil(estate_of(zoo.pk).pairs[0].duration)
    assert advice["premium"] == pytest.approx(babies / 4 * (250 - 50), rel=0.001)


def test_kin_are_told_of_a_stranger_at_hand(zoo, client):
    first, second = estate_of(zoo.pk).placed
    brother, sister = (baby_of(zoo, first, second) for _ in range(2))
    Animal.objects.filter(pk=sister.id).update(origin="elsewhere", source=Source.ZOO)
    for parent, child in ((first, brother), (second, sister)):
        sell_to_lab(zoo.pk, parent.id)
        actions.place_animal(zoo.pk, child.id, parent.x, parent.y)
    Animal.objects.filter(zoo=zoo).update(genes=Genome().genes)
    assert "KIN_PAIRED" not in advice_to(zoo)
    cleo = rabbit(zoo, "Cleo", (3, 3))

    [step] = advice_to(zoo)["KIN_PAIRED"]["steps"]

    assert (step["do"], step["mate"]) == ("pair", cleo.id)
    assert "25% of inbreeding avoided" in page_of(client, zoo)
    choose_mate(zoo.pk, step["animal"], step["mate"])
    assert "KIN_PAIRED" not in advice_to(zoo)


def test_a_finer_animal_takes_the_place_of_a_plain_one_but_never_a_favourites(zoo, client):
    add_city(zoo, km=100, population=250_000)
    for _ in range(5):
        actions.upgrade(zoo.pk, building(zoo, "ticket_office").id)
    for x in (1, 2, 3):
        rabbit(zoo, "Plain", (x, 4), source=Source.BORN)
    tall = rabbit(zoo, "Cleo", None, TALL)
    run_ticks(1)
    assert "FINER_WAITING" not in advice_to(zoo)
    # Now one more rabbit would only crowd the others.
    republish(VisitorTuning, full_appeal_animals=5, surplus_appeal=0)
    run_ticks(1)

    advice = advice_to(zoo)["FINER_WAITING"]

    sale, placing = advice["steps"]
    assert (doings(advice), placing["animal"]) == (["sell", "place"], tall.id)
    assert "Sell Plain" in page_of(client, zoo)
    with undone():
        Animal.objects.filter(zoo=zoo).update(favourite=True)
        assert "FINER_WAITING" not in advice_to(zoo)
        without, _ = a_days_gain(zoo)
    sell_to_lab(zoo.pk, sale["animal"])
    follow(zoo, placing)
    assert a_days_gain(zoo)[0] - without == pytest.approx(advice["coins"], rel=0.02, abs=1)
