import pytest
from django.conf import settings

from apps.content.queries import live_content
from apps.core.rules.refusals import attempt
from apps.game import tasks
from apps.game.models import Incident
from apps.game.operations.incidents import retry
from apps.game.operations.starting_over import start_over
from apps.game.operations.tick import run_scheduled_tick, run_tick
from apps.game.queries.audit import audit
from apps.trade.models import Delivery, NewbornReserve
from apps.trade.operations import buying, selling
from apps.trade.queries import lots, prices
from apps.trade.rules import settling
from apps.world.models import Site
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.game import give_animal, new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import expire_at, lines, purses, put_up, skip_to, stored
from tests.support.state import stored_state, undone


@pytest.fixture(autouse=True)
def _clean_audit(world):
    yield
    assert audit() == []


def drive_home(animal_id):
    skip_to(Delivery.objects.get(animal=animal_id).arrives_at - 1)
    run_tick()
    return Animal.objects.get(pk=animal_id)


def test_an_accepted_animal_arrives_with_its_name_origin_owners_and_sellers_score(zoo, stranger):
    place_starters(zoo)
    place_starters(stranger)
    lot = put_up(zoo, 100)
    before = Animal.objects.get(pk=lot.animal_id)
    buying.place_bid(stranger.pk, lot.id, 150)
    assert list(lots.lots_led_by(stranger.pk)) == list(lots.live_lots_of(zoo.pk)) == [stored(lot)]
    expire_at(20)
    assert attempt(selling.accept_bid, stranger.pk, lot.id).code == "NOT_FOUND"
    selling.accept_bid(zoo.pk, lot.id)
    assert attempt(selling.accept_bid, zoo.pk, lot.id).code == "LOT_CLOSED"
    assert purses(zoo, stranger) == [695, 500]
    assert (lines("LOT_SOLD"), lines("LOT_WON")) == ([zoo.pk], [stranger.pk])

    trip = Delivery.objects.get()
    after = drive_home(lot.animal_id)
    assert (after.zoo, after.state, after.source) == (stranger, "reception", "zoo")
    assert (after.name, after.origin) == (before.name, before.origin)
    # A fed zoo with no births scores 40, and the first truck wears 4 % a tick.
    assert after.carried_score == pytest.approx(40 * 0.96 ** (trip.arrives_at - trip.left_at))
    assert [(s.seller, s.buyer) for s in lots.sales_of_animal(after.pk)] == [(zoo, stranger)]
    assert prices.recent_prices("rabbit", since=0) == [(20, 100)]


def test_buying_now_ends_the_lot_and_frees_the_leader(zoo, stranger):
    third, lot = new_zoo("third"), put_up(zoo, buy_now=120)
    buying.place_bid(third.pk, lot.id, 100)
    buying.buy_now(stranger.pk, lot.id)
    assert attempt(buying.buy_now, third.pk, lot.id).code == "LOT_CLOSED"
    assert (purses(zoo, stranger, third), lines("OUTBID")) == ([714, 480, 600], [third.pk])
    # The starter pair still fills the reception.
    assert drive_home(lot.animal_id).state == "waiting"


def test_a_won_lot_waits_for_the_next_truck(zoo, stranger):
    place_starters(stranger)
    lot = put_up(zoo, reserve=40)
    buying.place_bid(stranger.pk, lot.id, 40)
    skip_to(19)
    from_the_lab = buy_from_lab(stranger)
    expire_at(20)
    assert Animal.objects.get(pk=lot.animal_id).state == "won"
    assert attempt(selling.sell_to_lab, stranger.pk, lot.animal_id).code == "AWAITS_TRUCK"
    drive_home(from_the_lab.animal_id)
    assert Delivery.objects.get().left_at == from_the_lab.arrives_at


def test_lots_settle_on_holiday_and_what_arrives_waits_with_no_timer(zoo, stranger):
    place_starters(stranger)
    lot = put_up(zoo)
    buying.place_bid(stranger.pk, lot.id, 90)
    for each in zoo, stranger:
        actions.set_holiday(each.pk, True)
    expire_at(20)
    expire_at(740)
    drive_home(lot.animal_id)
    run_ticks(3)
    animal = Animal.objects.get(pk=lot.animal_id)
    assert (animal.state, animal.ready, animal.dangers) == ("reception", False, {})
    assert purses(zoo, stranger) == [638, 560]
    assert Zoo.objects.filter(on_holiday=True).count() == 2


def test_escrow_comes_back_when_the_seller_refuses_or_the_bidder_tires(zoo, stranger):
    lot = put_up(zoo)
    buying.place_bid(stranger.pk, lot.id, 90)
    expire_at(80)
    for operation, actor in (selling.refuse_bid, zoo), (buying.retract_bid, stranger):
        with undone():
            operation(actor.pk, lot.id)
            assert (stored(lot).status, purses(zoo, stranger)) == ("refused", [600, 600])
            assert audit() == []


def test_taking_back_or_selling_to_a_lab_withdraws_a_lot_unless_a_bid_stands(zoo, stranger):
    place_starters(zoo)
    lot = put_up(zoo)
    for operation, state in (selling.take_back, "reception"), (selling.sell_to_lab, "sold"):
        assert attempt(operation, stranger.pk, lot.animal_id).code == "NOT_FOUND"
        with undone():
            operation(zoo.pk, lot.animal_id)
            assert (stored(lot).status, stored(lot).animal.state) == ("withdrawn", state)
        with undone():
            buying.place_bid(stranger.pk, lot.id, 40)
            assert attempt(operation, zoo.pk, lot.animal_id).code == "BID_STANDS"


def test_the_fog_hides_a_lot_and_a_refused_bid_writes_nothing(zoo, stranger):
    lot = put_up(zoo, buy_now=90)
    assert list(lots.open_lots_in_reach(stranger, live_content(), 19)) == [stored(lot)]
    assert list(lots.open_lots_in_reach(stranger, live_content(), 20)) == []
    Site.objects.filter(pk=zoo.site_id).update(x=stranger.site.x + 501, y=stranger.site.y)
    skip_to(19)
    before = stored_state()
    assert list(lots.open_lots_in_reach(stranger, live_content(), 19)) == []
    assert attempt(buying.place_bid, stranger.pk, lot.id, 50).code == "ZONE_NOT_EXPLORED"
    assert attempt(buying.buy_now, stranger.pk, lot.id).code == "ZONE_NOT_EXPLORED"
    assert attempt(buying.place_bid, stranger.pk, 10**30, 50).code == "NOT_FOUND"
    assert stored_state() == before


def test_starting_over_withdraws_lots_but_waits_for_bids(zoo, stranger):
    lot = put_up(zoo, reserve=40)
    selling.set_newborn_reserve(zoo.pk, "rabbit", 70)
    with undone():
        start_over(zoo.pk)
        assert (stored(lot).status, stored(lot).animal.state) == ("withdrawn", "released")
        assert (NewbornReserve.objects.count(), audit()) == (0, [])
    buying.place_bid(stranger.pk, lot.id, 40)
    assert attempt(start_over, zoo.pk).code == "BID_STANDS"
    assert attempt(start_over, stranger.pk).code == "BIDS_STANDING"
    expire_at(20)
    start_over(zoo.pk)
    start_over(stranger.pk)
    assert (stored(lot).animal.state, Delivery.objects.count()) == ("released", 0)


def test_expiry_is_a_beat_task_of_its_own_and_safe_to_repeat(zoo, stranger):
    lot = put_up(zoo, reserve=40)
    buying.place_bid(stranger.pk, lot.id, 40)
    skip_to(19)
    assert (run_scheduled_tick(), stored(lot).status) == (20, "open")
    entry = settings.CELERY_BEAT_SCHEDULE["auction expiry"]
    assert entry["task"] == tasks.expire_auctions.name
    assert entry["schedule"] <= settings.TICK_SECONDS
    tasks.expire_auctions()
    once = stored_state()
    tasks.expire_auctions()
    assert (stored(lot).status, stored_state()) == ("sold", once)


def test_a_bad_lot_is_set_aside_while_others_close_and_a_retry_sells_it(zoo, stranger, monkeypatch):
    bad, good = put_up(zoo, reserve=40), put_up(stranger)
    buying.place_bid(stranger.pk, bad.id, 40)
    monkeypatch.setattr(settling, "fee_on", None)
    expire_at(20)
    monkeypatch.undo()
    expire_at(21)
    assert (stored(bad).status, stored(good).status) == ("open", "unsold")
    retry(Incident.objects.get(model="trade.lot", row_id=bad.id))
    expire_at(22)
    assert purses(zoo, stranger) == [638, 560]


def test_a_bought_animal_is_the_outside_blood_that_level_3_needs(zoo, stranger):
    Zoo.objects.update(unlocked_level=3)
    actions.grant(stranger.pk, 5000)
    place_starters(stranger)
    give_animal(stranger, "zebra", at=(3, 3))
    lot = put_up(zoo, 2000, "zebra", buy_now=2000)
    buying.buy_now(stranger.pk, lot.id)
    drive_home(lot.animal_id)
    run_ticks(6)
    zebra = actions.place_animal(stranger.pk, lot.animal_id, 4, 3)
    assert estate_of(stranger.pk).pair_of(zebra)
