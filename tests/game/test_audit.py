import pytest
from django.db import IntegrityError, transaction
from django.db.models import F

from apps.game.queries.audit import audit
from apps.trade.models import Delivery, Lot, Sale
from apps.trade.operations.buying import place_bid
from apps.zoo.models import Animal, Building, Cell, Decoration, LedgerLine, Pair, StudbookEntry, Zoo
from tests.support.game import place_starters
from tests.support.labs import buy_from_lab
from tests.support.market import expire_at, put_up
from tests.support.state import undone


def change(model, only=None, **values):
    return lambda: model.objects.filter(**only or {}).update(**values)


def pair_them_twice():
    pair = Pair.objects.get()
    pair.pk, pair.first, pair.second = None, pair.second, pair.first
    pair.save()


def send_the_truck_elsewhere():
    Delivery.objects.update(zoo=Zoo.objects.get(serial=2))


def decorate(*cells, kind="bench"):
    def damage():
        for x, y in cells:
            Decoration.objects.create(zoo=Zoo.objects.get(serial=1), kind=kind, x=x, y=y, paid=0)

    return damage


OWNER, PLACED, ON_THE_ROAD = {"serial": 1}, {"x": 3, "y": 2}, {"state": "transit"}
TAG = "0123456789ab"
BREACHES = [
    (change(Zoo, OWNER, coins=F("coins") + 1), "holds 451 coins, but its ledger gives 450."),
    (change(Zoo, OWNER, unbooked_gifts=5), "holds 450 coins, but its ledger gives 455."),
    (change(Zoo, OWNER, research=3), "holds 3 research, but its ledger gives 0."),
    (change(LedgerLine, {"amount": -150}, amount=0), "its ledger gives 600."),
    (change(Cell, PLACED, animal=None), "cell 3_2: marked for nothing, but holds animal"),
    (change(Building, {"kind": "food"}, y=3), "cell 5_1: marked for building"),
    (change(Building, {"kind": "food"}, x=3, y=2), " and building "),
    (change(Animal, PLACED, width=2), "cell 4_2: marked for animal"),
    (change(Animal, PLACED, y=9), "stands on 3_9, which is not one of its cells."),
    (decorate((7, 2)), "is not on one of its cells."),
    (decorate((3, 2)), "shares its cell."),
    (decorate((1, 1)), "shares its cell."),
    (decorate((3, 4), (3, 4)), "shares its cell."),
    (decorate((3, 4), kind="moat"), "is of an unknown kind."),
    (lambda: Delivery.objects.all().delete(), "is in transit, but on no truck."),
    (change(Animal, ON_THE_ROAD, state="reception"), "is on a truck, but not in transit"),
    (send_the_truck_elsewhere, "is on a truck, but not in transit to that zoo."),
    (change(Animal, {"state": "reception"}, state="dead"), "is dead with no cause."),
    (change(Animal, ON_THE_ROAD, species="dodo"), "is of an unknown species."),
    (change(Animal, PLACED, species="duck"), "is not two placed animals of one species"),
    (change(Animal, PLACED, coat="tartan", carried="albino"), "has an unknown coat."),
    (change(Animal, PLACED, carried="tartan"), "has an unknown coat."),
    (change(Animal, PLACED, coat="black"), "hides the common coat."),
    (change(Animal, PLACED, genes="1" * 17), "has malformed genes."),
    (change(Animal, PLACED, genes="3" * 18), "has malformed genes."),
    (change(Animal, PLACED, tag=""), "has a malformed tag."),
    (change(Animal, {"state": "placed"}, tag=TAG), f"has 2 animals with the tag '{TAG}'."),
    (change(Animal, PLACED, stars=0), "has stars or inbreeding out of range."),
    (change(Animal, PLACED, inbreeding=-1), "has stars or inbreeding out of range."),
    (change(Animal, PLACED, pedigree={"a": [TAG, "Ida"]}), "has a malformed pedigree."),
    (change(Animal, PLACED, pedigree={"ab": [TAG, "Ida", "common", 3, 0]}), "malformed pedigree."),
    (change(Animal, PLACED, stars=4), "is missing from its studbook."),
    (lambda: StudbookEntry.objects.filter(species="duck").delete(), "missing from its studbook."),
    (change(StudbookEntry, coat="tartan"), "has a record of the unknown coat 'tartan'."),
    (pair_them_twice, "is in 2 pairs."),
    (change(Zoo, OWNER, clock=1), "has had more ticks than the world."),
    (change(Zoo, OWNER, last_tick=1), "has had more ticks than the world."),
]


def test_the_audit_names_each_kind_of_breach(zoo, stranger):
    place_starters(zoo)
    buy_from_lab(zoo)
    decorate((3, 3), (4, 3))()
    assert audit() == []
    for damage, words in BREACHES:
        with undone():
            damage()
            assert words in "\n".join(audit())


LIVE = {"status": "open"}
MARKET_BREACHES = [
    (change(Lot, LIVE, escrow=61), "has 61 in escrow, but its ledger gives 60."),
    (change(Lot, LIVE, escrow=0, leader=None), "has 0 in escrow, but its ledger gives 60."),
    (change(Lot, LIVE, escrow=0, leader=None, status="unsold"), "is listed, but on no lot."),
    (change(Animal, listed=False), "is live, but its animal is not listed in the seller's slot."),
    (lambda: Sale.objects.all().delete(), "is sold, but no sale is recorded."),
    (change(LedgerLine, {"code": "LOT_SALE"}, amount=47), "received 7 more than buyers paid."),
    (lambda: Delivery.objects.filter(left_at=None).delete(), "is in transit, but on no truck."),
]


def test_the_audit_names_each_breach_of_the_market(zoo, stranger):
    buy_from_lab(stranger)
    place_bid(stranger.pk, put_up(zoo, reserve=40).id, 40)
    expire_at(20)
    place_bid(stranger.pk, put_up(zoo).id, 60)
    assert audit() == []
    for damage, words in MARKET_BREACHES:
        with undone():
            damage()
            assert words in "\n".join(audit())
    for damage in change(Lot, LIVE, escrow=39), change(Lot, LIVE, status="sold"):
        with pytest.raises(IntegrityError), transaction.atomic():
            damage()


def test_the_database_itself_refuses_the_worst(zoo):
    animal, _ = place_starters(zoo)
    for damage in [
        change(Zoo, coins=-1),
        change(Zoo, research=-1),
        change(Building, level=8),
        change(Cell, {"x": 1, "y": 1}, animal=animal.id),
        change(Animal, state="nursery"),
    ]:
        with pytest.raises(IntegrityError), transaction.atomic():
            damage()
