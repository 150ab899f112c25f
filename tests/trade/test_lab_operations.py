import pytest

from apps.core.rules.refusals import NotFound, Refusal
from apps.game.queries.audit import audit
from apps.trade.models import Delivery, Lab
from apps.trade.operations.deliveries import deliver
from apps.trade.operations.labs import buy_offer
from apps.trade.operations.selling import sell_to_lab
from apps.world.models import Site, World
from apps.zoo.models import Animal, JournalEntry
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.game import building, place_starters, run_ticks
from tests.support.labs import buy_from_lab, nearest_shelf


def state_of(delivery):
    return Animal.objects.get(pk=delivery.animal_id).state


def test_a_truck_arrives_on_time_and_once_and_reselling_loses_money(zoo):
    place_starters(zoo)
    delivery = buy_from_lab(zoo)
    assert estate_of(zoo.pk).zoo.coins == 600 - 150
    run_ticks(delivery.arrives_at - 1)
    assert state_of(delivery) == "transit"
    run_ticks(1)
    deliver([delivery.pk], delivery.arrives_at)
    assert state_of(delivery) == "reception"
    assert JournalEntry.objects.get(code="DELIVERY_COMPLETE").tick == delivery.arrives_at
    assert not Delivery.objects.exists()
    assert sell_to_lab(zoo.pk, delivery.animal_id) == 25
    assert audit() == []


def test_what_arrives_during_a_holiday_waits_with_no_timer(zoo):
    place_starters(zoo)
    delivery = buy_from_lab(zoo)
    actions.set_holiday(zoo.pk, True)
    run_ticks(delivery.arrives_at + 3)
    estate = estate_of(zoo.pk)
    duck = estate.animal(delivery.animal_id)
    assert (duck.state, duck.ready, duck.dangers) == ("reception", False, {})
    assert estate.zoo.on_holiday


def test_a_rare_offer_is_one_to_a_zoo_until_it_is_renewed(zoo, stranger):
    actions.upgrade(zoo.pk, building(zoo, "truck").id)
    buy_from_lab(zoo, "duck_baby")
    buy_from_lab(stranger, "duck_baby")
    World.objects.update(tick=23)
    with pytest.raises(Refusal, match="ALREADY_BOUGHT"):
        buy_from_lab(zoo, "duck_baby")
    World.objects.update(tick=24)
    buy_from_lab(zoo, "duck_baby")
    assert Delivery.objects.filter(zoo=zoo).count() == 2


def test_only_a_lab_in_view_sells(zoo):
    far = Site.objects.create(kind="lab", name="Far", x=zoo.site.x + 5000, y=zoo.site.y)
    Lab.objects.create(site=far, kind=nearest_shelf(zoo).kind.key)
    with pytest.raises(Refusal, match="ZONE_NOT_EXPLORED"):
        buy_offer(zoo.pk, far.pk, "duck")
    for site_id in (zoo.site_id, 10**30):
        with pytest.raises(NotFound):
            buy_offer(zoo.pk, site_id, "duck")
