"""One bad row does not stop the world."""

from django.core.management import call_command

from apps.game.models import Incident
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.operators.queries.status import status
from apps.trade.models import Delivery
from apps.trade.rules import trucks
from apps.zoo.models import Animal, JournalEntry, Zoo
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab


def progress():
    return list(Zoo.objects.order_by("serial").values_list("clock", "research"))


def test_a_bad_zoo_is_set_aside_with_its_clock_stopped_until_a_retry(zoo, stranger):
    new_zoo("third")
    place_starters(stranger)
    buy_from_lab(stranger)
    Delivery.objects.update(arrives_at=2)
    placed = Animal.objects.filter(state="placed")
    placed.update(species="dodo")
    Zoo.objects.update(due_at=0)
    run_ticks(3)
    assert progress() == [(3, 3), (0, 0), (3, 3)]
    assert status()["set_aside"] == [
        {"kind": "zoo.zoo", "id": stranger.pk, "tick": 1, "error": "KeyError: 'dodo'"}
    ]

    call_command("retry")
    run_tick()
    assert Incident.objects.get().tick == 4

    placed.update(species="rabbit")
    call_command("retry")
    call_command("retry")
    run_tick()
    assert progress() == [(5, 5), (1, 1), (5, 5)]
    assert (status()["set_aside"], Delivery.objects.count(), audit()) == ([], 0, [])


def test_a_bad_delivery_is_set_aside_and_a_retry_applies_once(zoo, stranger, monkeypatch):
    bad, _ = buy_from_lab(zoo), buy_from_lab(stranger)
    Delivery.objects.update(arrives_at=1)
    arrive = trucks.arrive

    def break_down(estate, *args):
        arrive(estate, *args)
        if estate.zoo.id == zoo.pk:
            raise ValueError("flat tyre")

    arrivals = JournalEntry.objects.filter(code="DELIVERY_WAITS").order_by("pk")
    with monkeypatch.context() as patch:
        patch.setattr(trucks, "arrive", break_down)
        run_tick()
    run_tick()
    assert list(arrivals.values_list("zoo", "tick")) == [(stranger.pk, 1)]
    assert status()["set_aside"] == [
        {"kind": "trade.delivery", "id": bad.pk, "tick": 1, "error": "ValueError: flat tyre"}
    ]
    assert (progress(), audit()) == ([(2, 2), (2, 2)], [])

    call_command("retry")
    run_ticks(2)
    assert list(arrivals.values_list("zoo", "tick")) == [(stranger.pk, 1), (zoo.pk, 3)]
    assert (status()["set_aside"], audit()) == ([], [])
